import { DYNAMIC, STRING } from "../../value/type.js";
import { COST, spend } from "../budget.js";
import { base64Of, bytesOf, decodeBase64, hexOf, textOf } from "./bytes.js";
import { decodeCharset, encodeCharset } from "./charset.js";
import { decodeCsv } from "./csv.js";
import { beyondUs, define, fail, nullable, text, type Family, type Site } from "./define.js";
import { decodeJson, encodeJson } from "./json.js";
import { decodeYaml } from "./yaml-decode.js";
import { encodeYaml } from "./yaml-encode.js";

/** Functions that encode and decode. */
export const encodingFunctions = (): Family => ({
  jsonencode: define([nullable], STRING, encodeJson, { refined: "bounded" }),
  jsondecode: define([text], DYNAMIC, decodeJson),
  yamlencode: define([nullable], STRING, encodeYaml),
  yamldecode: define([text], DYNAMIC, decodeYaml),
  csvdecode: define([text], DYNAMIC, decodeCsv, { refined: "not-null" }),
  base64encode: define([text], STRING, (value) => base64Of(bytesOf(value))),
  base64decode: define([text], STRING, (value, site) => textOf(decodeBase64(value, site), site)),
  // The bytes depend on the compressor, and no other makes the same choices as the engine's.
  base64gzip: define([text], STRING, (_, site) => beyondUs(site, STRING)),
  base64gunzip: define([text], STRING, (_, site) => beyondUs(site, STRING)),
  textencodebase64: define([text, text], STRING, encodeCharset),
  textdecodebase64: define([text, text], STRING, decodeCharset),
  urlencode: define([text], STRING, urlencode),
  urldecode: define([text], STRING, urldecode),
});

function urlencode(value: string, { scope, at }: Site): string {
  spend(scope.host, value.length * COST.element, at);
  const escape = (run: string): string => hexOf(bytesOf(run)).toUpperCase().replace(/../g, "%$&");
  return value.replace(/[^\w.~ -]+/g, escape).replaceAll(" ", "+");
}

function urldecode(value: string, site: Site) {
  if (/%(?![\dA-Fa-f]{2})/.test(value)) fail(site, "a percent sign is not followed by two hexadecimal digits");
  try {
    return decodeURIComponent(value.replaceAll("+", " "));
  } catch {
    return beyondUs(site, STRING, "the decoded text is not valid UTF-8");
  }
}
