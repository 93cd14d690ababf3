export const keywords = `as async await const crate dyn enum extern false fn impl in let loop match mod move mut pub ref self
  Self static struct super trait true type unsafe use where while`;
