import { usePlayground } from "../playground/context";
import type { MachinePickerProps } from "../playground/feature";
import type { ButtonProps } from "../ui/Button";
import { Popover } from "../ui/Popover";

export function MachineButton({ button, current, onPick }: MachinePickerProps & { button: ButtonProps }) {
  const Picker = usePlayground().features.find((feature) => feature.MachinePicker)?.MachinePicker;
  return (
    <Popover title="Machine type" button={button}>
      {(close) =>
        Picker && (
          <Picker
            current={current}
            onPick={(machineType) => {
              close();
              onPick(machineType);
            }}
          />
        )
      }
    </Popover>
  );
}
