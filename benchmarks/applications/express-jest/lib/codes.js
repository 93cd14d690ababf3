const alphabet = "abcdefghjkmnpqrstuvwxyz23456789";

function encode(number) {
  const rest = Math.floor(number / alphabet.length);
  return (rest > 0 ? encode(rest) : "") + alphabet[number % alphabet.length];
}

function decode(code) {
  return [...code].reduce((sum, letter) => sum * alphabet.length + alphabet.indexOf(letter), 0);
}

module.exports = { encode, decode };
