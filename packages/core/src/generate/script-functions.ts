/**
 * The functions of the script of queries. They need only bash 3.2, which macOS has. A key is an address as a JSON
 * string. The file is never parsed and written anew, so all that a person put there keeps its bytes.
 */
export const SCRIPT_FUNCTIONS = String.raw`
stop() {
  printf '%s\n' "$@" >&2
  exit 1
}

answers='{
}'
if [ -s "$file" ]; then answers=$(cat -- "$file"); fi
bom=$'\xef\xbb\xbf'
object="^($bom)?[[:space:]]*[{].*[}][[:space:]]*$"
[[ $answers =~ $object ]] || stop "$file is not a JSON object in UTF-8. Nothing was changed."
missing=0

# Whether the file has a key. Its answer is then the first group of BASH_REMATCH.
has_answer() {
  local value='[[:space:]]*:[[:space:]]*"?([^"]*)'
  [[ $answers =~ "$1"$value ]]
}

# Whether a text can stand in JSON and in another query as it is.
is_plain() {
  local plain='^[[:alnum:]_/][[:alnum:]_.:/@=+,|~ -]*$'
  [[ $1 =~ $plain ]]
}

parent_id() {
  has_answer "$1" || stop "$file has no answer for $1, which a later query needs."
  local id=${"$"}{BASH_REMATCH[1]}
  is_plain "$id" || stop "The answer for $1 in $file cannot be used in a query."
  printf '%s' "$id"
}

save() {
  local comma=, empty='^[^{]*[{][[:space:]]*[}]'
  if [[ $answers =~ $empty ]]; then comma=; fi
  answers="${"$"}{answers%%\{*}{"$'\n'"  $1: \"$2\"$comma${"$"}{answers#*\{}"
  printf '%s\n' "$answers" >"$file.tmp$$"
  mv -- "$file.tmp$$" "$file"
  printf '%s: %s\n' "$1" "$2"
}

# Runs a query, and sets "found" to what it printed. The aws command prints None where a page has no match.
query() {
  local key=$1
  shift
  found=$("$@") || stop "The query for $key failed. The answers so far are in $file."
  found=$(printf '%s\n' "$found" | tr -d '\r' | sed -e '/^None$/d' -e '/^[[:space:]]*$/d')
  [ -n "$found" ] || stop "Nothing was found for $key. Check the account and the region." \
    "If the object has another name, add its ID to $file. If it does not exist yet, delete its lines in this script."
}

let_choose() {
  stop "$2" "$found" "Add the right ID to $file, as $1: \"ID\", and run this again."
}

ask() {
  if has_answer "$1"; then return; fi
  query "$@"
  case $found in *$'\t'* | *$'\n'*) let_choose "$1" "The answer for $1 is ambiguous. These match:" ;; esac
  is_plain "$found" || let_choose "$1" "The answer for $1 does not look like an ID:"
  save "$1" "$found"
}

choose() {
  if has_answer "$1"; then return; fi
  query "$@"
  let_choose "$1" "No query singles out $1. These are the candidates:"
}

by_hand() {
  if has_answer "$1"; then return; fi
  printf '%s\n' "This script has no query for $1. Add its ID to $file, unless generate prints a query for it next time." >&2
  missing=1
}

finish() {
  if [ ! -s "$file" ]; then printf '%s\n' "$answers" >"$file"; fi
  printf '%s\n' "The answers are in $file. Run tfcustoms generate again, and name that file with --ids."
  exit "$missing"
}
`;
