import { useLayoutEffect } from "preact/hooks";
import { usePlayground } from "../playground/context";
import type { Feature } from "../playground/feature";
import { CourseMenu } from "./CourseMenu";
import { Panel } from "./Panel";
import { Predict } from "./Predict";
import { tutorOf } from "./tutor";

export const lessons: Feature = { HeaderMenu: CourseMenu, Aside: Panel, Cover: Predict, Background: Tutoring };

function Tutoring() {
  const playground = usePlayground();
  useLayoutEffect(() => tutorOf(playground).start(), [playground]);
  return null;
}
