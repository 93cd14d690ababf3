const device = /^(?:con|prn|aux|nul|com[1-9¹²³]|lpt[1-9¹²³]) *(?:\.|$)/i;

/** Why Windows cannot hold a path as a plain file. Node would write some of these, and other programs not find them. */
export function windowsFault(file: string): string | undefined {
  for (const name of file.split("/")) {
    const character = /[<>:"|?*\p{Cc}]/u.exec(name)?.[0];
    if (character) return `holds ${JSON.stringify(character)}, which no name on Windows can.`;
    if (/[. ]$/.test(name)) return "has a name that ends in a dot or a space, which Windows drops.";
    if (device.test(name)) return `has the name ${name}, which is a device's on Windows.`;
  }
  return undefined;
}
