import { type Language, languageAmong } from "@rie/model";

const environmentFile = /^\.env/;
const secretEnding =
  /\.(?:env|pem|key|crt|cer|der|csr|p7b|p8|p12|pfx|ppk|jks|keystore|kdbx|gpg|tfstate(?:\.backup)?|tfvars(?:\.json)?)$/;
const secretName =
  /^(?:id_(?:rsa|dsa|ecdsa|ed25519)(?:[._-].*)?|\.npmrc|\.pypirc|[._]netrc|\.pgpass|\.htpasswd|\.git-credentials|\.dev\.vars|\.?(?:credentials|secrets?)\.(?:json|ya?ml|toml))$/;
/** The keys that clouds hand out as files. */
const cloudKey = /^(?:client_secret.*|.*service[-_]?account(?:[-_]?key)?|.*-firebase-adminsdk-.*)\.json$|kubeconfig$/;
const secretFolder = /(?:^|\/)\.(?:ssh|aws|gnupg|kube)(?:\/|$)/;

/** Whether a path names a file of keys, certificates or passwords. RIE neither reads nor writes those. */
export function isSecretFile(file: string, languages: readonly Language[]): boolean {
  const path = file.toLowerCase();
  const name = path.slice(path.lastIndexOf("/") + 1);
  if (environmentFile.test(name) || secretFolder.test(path)) return true;
  return (secretEnding.test(name) || secretName.test(name) || cloudKey.test(name)) && !languageAmong(languages, name);
}
