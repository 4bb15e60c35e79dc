import { useEffect, useState } from "preact/hooks";
import { usePlayground } from "../playground/context";
import type { Feature } from "../playground/feature";
import { Icon } from "../ui/Icon";
import { keepOffline } from "./register";

function OfflineMark() {
  const { notify } = usePlayground();
  const [stored, setStored] = useState(false);
  useEffect(() => {
    const action = { label: "Reload", run: () => location.reload() };
    keepOffline({
      onStored: () => setStored(true),
      onUpdated: () => notify({ id: "update", tone: "info", text: "A new version of podfit is ready.", action }),
    }).catch(() => {
      // Plain HTTP, a private window or full storage: the page works as before, and makes no claim.
    });
  }, [notify]);
  if (!stored) return null;
  return (
    <span class="offline-mark" title="This page works offline: everything it needs is on this device.">
      <Icon name="success" />
      <span class="roomy">Works offline</span>
    </span>
  );
}

export const offline: Feature = { HeaderAction: OfflineMark };
