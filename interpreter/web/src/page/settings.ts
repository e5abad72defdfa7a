// The program's name and the controls that choose its dialect and its machine.
import type { Settings } from "../core/api";
import { byId } from "../dom";
import { readSettings } from "../project/project";
import type { Workspace } from "./workspace";

const preferenceKey = "atari-basic/v1/run-as-typed";

function setUpRunAsTyped(): void {
  const box = byId("run-as-typed", HTMLInputElement);
  try {
    box.checked = localStorage.getItem(preferenceKey) !== "off";
  } catch {
    return; // The page has said that it can keep nothing.
  }
  box.addEventListener("change", () => localStorage.setItem(preferenceKey, box.checked ? "on" : "off"));
}

export function setUpSettings(workspace: Workspace): void {
  const name = byId("name", HTMLInputElement);
  name.addEventListener("change", () => workspace.update({ name: name.value.trim() || "untitled" }));

  const fields = [...document.querySelectorAll<HTMLInputElement | HTMLSelectElement>("[data-setting]")];
  const settingOf = (field: HTMLElement) => field.dataset.setting as keyof Settings;
  for (const field of fields) {
    field.addEventListener("change", () => {
      if (field.reportValidity())
        workspace.changeSetUp(readSettings({ ...workspace.project.settings, [settingOf(field)]: field.value }));
    });
  }
  workspace.changed.listen((change) => {
    if (change.name) document.title = `${(name.value = change.name)} – atari-basic`;
    if (change.settings) for (const field of fields) field.value = change.settings[settingOf(field)];
  });
  setUpRunAsTyped();
}
