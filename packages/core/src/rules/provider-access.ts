import { defineRule, type LogSignature } from "../pack/rule.js";

/** The engine has connections of its own: to the backend, the registry and the provider's process. */
const OF_ENGINE =
  /\b(?:backend|state|workspaces?|provider packages|install provider|download module|registry|plugin)\b[^"/]{0,40}(?::|$)|^Failed to|dial unix/i;

/** These words are common, so they count only where no pack knows better, and not in another block's error. */
const common = (text: RegExp, message: string, fix: string): LogSignature => ({
  text,
  kinds: ["error"],
  fallback: true,
  explain({ block = "provider", action = "import", text: words }) {
    const isOfProvider = block === "provider" && action === "import" && !OF_ENGINE.test(words);
    return isOfProvider && { message, fix, likely: true };
  },
});

/** A provider cannot reach its service, or is not let in. Only a log shows it. */
export const providerAccess = defineRule({
  name: "provider-access",
  severity: "error",
  summary: "The provider cannot reach its service, or is refused",
  why: "An import reads the object from its service, so the provider needs an address and credentials where the import runs. The import command runs on this machine even where plans run remotely.",
  fix: "Check the provider's settings and environment variables in the shell that runs the import.",
  logs: [
    common(
      /\/\/localhost(?::80)?\/.{0,1000}dial tcp|no configuration has been provided/,
      "The provider has no address for its service, and fell back to localhost. That happens where its settings are missing, or depend on something that the import does not know.",
      "Give the provider block literal settings for the import, such as config_path, or first import or apply what they depend on.",
    ),
    common(
      /dial tcp|no such host|i\/o timeout|connection refused|TLS handshake timeout|unsupported protocol scheme/,
      "The provider could not connect to its service.",
      "Check the address in the provider block, and any proxy or VPN.",
    ),
    common(
      /x509: certificate|tls: failed to verify/,
      "The provider does not trust its service's certificate.",
      "Add the certificate's authority to this machine, or to the provider block.",
    ),
    common(
      /\b401\b.{0,80}(?:unauthori[sz]ed|credentials|authenticat|token)|(?:status|code|error|HTTP)\W{0,4}401\b|\bunauthenticated\b|bad credentials|authentication (?:failed|error|required)|invalid (?:api |access )?(?:token|credentials|api key)\b|^unauthori[sz]ed/i,
      "The service did not accept the provider's credentials.",
      "Check that they are set and current in the shell that runs the import.",
    ),
    common(
      /\b(?:api[ _]?key|api[ _]?token|token|credentials?)["`']? (?:\w{1,12} ){0,3}(?:must be (?:set|provided|specified|configured)|is required|not (?:set|provided))|\b(?:missing|no) (?:\w{1,20} ){0,2}(?:api[ _]?key|token|credentials)\b|run '?az login/i,
      "A provider has no credentials. Every provider in use needs them, even one that the import has nothing to do with.",
      "Set them in the provider block, or in the environment of the shell that runs the import.",
    ),
    common(
      /\b403\b.{0,80}(?:forbidden|denied|authoriz|permission)|(?:status|code|error|HTTP)\W{0,4}403\b|AuthorizationFailed|insufficient privileges|\bis forbidden\b/i,
      "The service refused the provider's request. It does so where the credentials may not read the object, and often where the ID is wrong or lacks a part.",
      "Compare the ID with the type's documentation, then check the permissions of the provider's credentials.",
    ),
  ],
});
