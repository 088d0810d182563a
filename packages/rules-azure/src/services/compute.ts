import { concat, holds, type IdPart, type Subject } from "@tfcustoms/core";
import { segmentAfter } from "../ids/segment-after.js";
import { sourcePath } from "../links.js";
import type { AzureService } from "./notes.js";

const hasPassword = (machine: Subject): boolean => holds(machine.get("admin_password"), (text) => text !== "");
const hasKey = (machine: Subject): boolean => holds(machine.blocks("admin_ssh_key"), (keys) => keys.length > 0);

/** Backup names a machine by its group and its name. Azure answers in any case, and the provider keeps none of it. */
const inBackup = (prefix: string): IdPart => ({
  assigned: false,
  argument: "source_vm_id",
  mismatch: "ignored",
  from: (subject) =>
    concat(
      `${prefix};iaasvmcontainerv2;`,
      segmentAfter(subject, "source_vm_id", "resourceGroups"),
      ";",
      segmentAfter(subject, "source_vm_id", "virtualMachines"),
    ),
});

const CUSTOM_DATA = { argument: "custom_data", because: "Azure never gives it back" };

/** Virtual machines. */
export const compute: AzureService = {
  azurerm_linux_virtual_machine: {
    unread: [
      {
        argument: "admin_password",
        when: (machine) =>
          (hasPassword(machine) || machine.get("admin_password").kind === "unknown") && hasKey(machine),
        because: "the importer stores a stand-in for the password only where the machine has no SSH key",
        link: sourcePath("services/compute/virtual_machine_import.go"),
      },
      CUSTOM_DATA,
    ],
  },
  azurerm_windows_virtual_machine: { unread: [CUSTOM_DATA] },
  azurerm_backup_protected_vm: {
    parts: { protection_container_name: inBackup("iaasvmcontainer"), protected_item_name: inBackup("VM") },
  },
};
