import { defineRule } from "@tfcustoms/core";
import { sourcePath } from "../links.js";

const OTHER_SYSTEM: Readonly<Record<string, string>> = { linux: "windows", windows: "linux" };

/** The advice for a type that has a twin for the other operating system. */
function useTwin(type: string | undefined): string | undefined {
  const twin = type?.replace(/linux|windows/, (system) => OTHER_SYSTEM[system] ?? system);
  return twin === type ? undefined : `Declare the resource as ${twin ?? ""}, or import another object.`;
}

/** Several types share one form of ID, and the object turns out to be of another one. Only the API's answer shows it. */
export const wrongKind = defineRule({
  name: "wrong-kind",
  severity: "error",
  summary: "The object is of a kind that another type manages",
  why: "Linux and Windows machines, web apps, linked services and alert rules each share one form of ID. The importer asks Azure what the object is, and refuses one of another kind.",
  fix: "Declare the resource with the type for that kind of object.",
  links: [sourcePath("services/compute/virtual_machine_import.go")],
  example: `resource "azurerm_linux_virtual_machine" "app" {
  name                = "vm-windows"
  resource_group_name = "rg-shop"
}`,
  logs: [
    {
      text: /"(azurerm_\w{1,80})" resource only supports (Linux|Windows) Virtual Machine/,
      explain: (_event, _context, [, type, system = ""]) => ({
        message: `The machine does not run ${system}.`,
        fix: useTwin(type),
      }),
    },
    {
      text: /specified Service Plan is not a (Linux|Windows) plan/,
      explain: ({ type }, _context, [, system = ""]) => ({
        message: `The app's plan is not a ${system} plan.`,
        fix: useTwin(type),
      }),
    },
    {
      text: /resource only supports Managed Disks/,
      explain: () => ({
        message: "The machine has an unmanaged disk.",
        fix: "Declare the resource as azurerm_virtual_machine.",
      }),
    },
    {
      text: /has mismatched (?:kind|type)|is not of type/,
      explain: ({ action }) =>
        action === "import" && { message: "The object is of another kind than this type manages." },
    },
  ],
});
