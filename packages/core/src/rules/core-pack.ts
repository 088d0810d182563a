import { definePack } from "../pack/pack.js";
import { address } from "./address.js";
import { alreadyExists } from "./already-exists.js";
import { alreadyManaged } from "./already-managed.js";
import { commandLine } from "./command-line.js";
import { duplicateObject } from "./duplicate-object.js";
import { duplicateTarget } from "./duplicate-target.js";
import { emptyForEach } from "./empty-for-each.js";
import { engineCrash } from "./engine-crash.js";
import { engineVersion } from "./engine-version.js";
import { expression } from "./expression.js";
import { generatedConfig } from "./generated-config.js";
import { idFormat } from "./id-format.js";
import { idMismatch } from "./id-mismatch.js";
import { idUnknown } from "./id-unknown.js";
import { identity } from "./identity.js";
import { importBlock } from "./import-block.js";
import { invalidConfiguration } from "./invalid-configuration.js";
import { initRequired } from "./init-required.js";
import { leftoverImport } from "./leftover-import.js";
import { lookupFailed } from "./lookup-failed.js";
import { nonExistentObject } from "./non-existent-object.js";
import { notImportable } from "./not-importable.js";
import { providerAccess } from "./provider-access.js";
import { providerBug } from "./provider-bug.js";
import { placeholderId } from "./placeholder-id.js";
import { providerCrash } from "./provider-crash.js";
import { providerIgnored } from "./provider-ignored.js";
import { providerMissing } from "./provider-missing.js";
import { providerScope } from "./provider-scope.js";
import { providerUnknownValue } from "./provider-unknown-value.js";
import { remoteExecution } from "./remote-execution.js";
import { replaceAfterImport } from "./replace-after-import.js";
import { stateLocked } from "./state-locked.js";
import { syntax } from "./syntax.js";
import { targetKey } from "./target-key.js";
import { targetMissing } from "./target-missing.js";
import { targetUnknownExpansion } from "./target-unknown-expansion.js";
import { unseenState } from "./unseen-state.js";
import { unsupportedFeature } from "./unsupported-feature.js";
import { updateAfterImport } from "./update-after-import.js";
import { variableMissing } from "./variable-missing.js";

/** The rules about the engine, which hold for every provider. Every inspection has them. */
export const corePack = definePack({
  name: "core",
  rules: [
    syntax,
    invalidConfiguration,
    expression,
    address,
    commandLine,
    importBlock,
    unsupportedFeature,
    variableMissing,
    providerMissing,
    targetMissing,
    targetKey,
    targetUnknownExpansion,
    alreadyManaged,
    leftoverImport,
    emptyForEach,
    duplicateTarget,
    duplicateObject,
    idUnknown,
    idFormat,
    placeholderId,
    idMismatch,
    notImportable,
    identity,
    providerUnknownValue,
    providerIgnored,
    providerScope,
    remoteExecution,
    replaceAfterImport,
    updateAfterImport,
    engineVersion,
    unseenState,
    nonExistentObject,
    alreadyExists,
    providerCrash,
    engineCrash,
    initRequired,
    stateLocked,
    generatedConfig,
    lookupFailed,
    providerAccess,
    providerBug,
  ],
});
