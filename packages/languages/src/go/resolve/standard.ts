export const basicTypes: ReadonlySet<string> = new Set(
  `bool byte complex64 complex128 float32 float64 int int8 int16 int32 int64 rune string uint uint8 uint16 uint32 uint64
  uintptr`.split(/\s+/),
);

export const predeclared: ReadonlySet<string> = new Set([
  ...basicTypes,
  ...`any comparable error nil append cap clear close complex copy delete imag len make max min new panic print println
  real recover`.split(/\s+/),
]);

/** The names that the reader gives to the types that Go has syntax for. */
export const containers: ReadonlySet<string> = new Set(["slice", "array", "map", "chan", "func"]);

export const aliases: ReadonlyMap<string, string> = new Map([
  ["byte", "uint8"],
  ["rune", "int32"],
  ["os.FileInfo", "io/fs.FileInfo"],
  ["os.FileMode", "io/fs.FileMode"],
  ["os.DirEntry", "io/fs.DirEntry"],
  ["golang.org/x/net/context.Context", "context.Context"],
]);

const read = { Read: "(slice<uint8>)tuple<int,error>" };
const write = { Write: "(slice<uint8>)tuple<int,error>" };
const close = { Close: "()error" };
const seek = { Seek: "(int64,int)tuple<int64,error>" };
const lock = { Lock: "()tuple", Unlock: "()tuple" };
const mutex = { ...lock, TryLock: "()bool" };

/** All methods of the standard types that are embedded most, as `signatureOf` writes them. */
export const knownMethods: ReadonlyMap<string, Readonly<Record<string, string>>> = new Map(
  Object.entries<Record<string, string>>({
    any: {},
    "struct{}": {},
    error: { Error: "()string" },
    "fmt.Stringer": { String: "()string" },
    "io.Reader": read,
    "io.Writer": write,
    "io.Closer": close,
    "io.Seeker": seek,
    "io.ReadCloser": { ...read, ...close },
    "io.WriteCloser": { ...write, ...close },
    "io.ReadWriter": { ...read, ...write },
    "io.ReadSeeker": { ...read, ...seek },
    "io.ReadSeekCloser": { ...read, ...seek, ...close },
    "io.ReadWriteCloser": { ...read, ...write, ...close },
    "io.ByteReader": { ReadByte: "()tuple<uint8,error>" },
    "io.RuneReader": { ReadRune: "()tuple<int32,int,error>" },
    "io.ReaderAt": { ReadAt: "(slice<uint8>,int64)tuple<int,error>" },
    "io.WriterAt": { WriteAt: "(slice<uint8>,int64)tuple<int,error>" },
    "net/http.Handler": { ServeHTTP: "(net/http.ResponseWriter,*net/http.Request)tuple" },
    "sort.Interface": { Len: "()int", Less: "(int,int)bool", Swap: "(int,int)tuple" },
    "sync.Locker": lock,
    "sync.Mutex": mutex,
    "sync.RWMutex": { ...mutex, RLock: "()tuple", RUnlock: "()tuple", TryRLock: "()bool", RLocker: "()sync.Locker" },
  }),
);
