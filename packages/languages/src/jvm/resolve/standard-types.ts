// The commonest types of the JDK and of Kotlin's library, as far as they decide an overload or pass a type along.

/** Each type's direct supertypes among those listed here. They take its arguments in the same order. */
export const supertypes: Readonly<Record<string, string>> = {
  "Object CharSequence Comparable Number Iterable Iterator Map Map.Entry Appendable AutoCloseable Flushable": "",
  Cloneable: "",
  "Serializable KClass Stream Sequence Optional Pair Triple Lazy Result Pattern Regex Charset Locale void": "",
  "Runnable Callable Supplier Consumer BiConsumer Function BiFunction Predicate BiPredicate Comparator": "",
  "UnaryOperator BinaryOperator ThreadLocal AtomicReference WeakReference SoftReference Future Flow Type": "",
  "boolean char byte short int long float double function extension": "",
  "Byte Short Integer Long Float Double BigDecimal BigInteger": "Number Comparable Serializable",
  "Boolean Character Enum File URI Date UUID": "Comparable Serializable",
  "URL Throwable": "Serializable",
  Class: "Type Serializable",
  String: "CharSequence Comparable Serializable",
  "StringBuilder StringBuffer": "CharSequence Appendable Serializable",
  Array: "Cloneable Serializable",
  Path: "Comparable Iterable",
  Collection: "Iterable",
  ClosedRange: "Iterable",
  "List Set Queue": "Collection",
  Deque: "Queue",
  "ArrayList AbstractList Vector CopyOnWriteArrayList": "List Cloneable Serializable",
  Stack: "Vector",
  "LinkedList ArrayDeque": "List Deque Cloneable Serializable",
  "HashSet TreeSet EnumSet AbstractSet": "Set Cloneable Serializable",
  LinkedHashSet: "HashSet",
  "HashMap TreeMap EnumMap IdentityHashMap WeakHashMap ConcurrentHashMap AbstractMap": "Map Cloneable Serializable",
  LinkedHashMap: "HashMap",
  ListIterator: "Iterator",
  CompletableFuture: "Future",
  "Exception Error": "Throwable",
  "RuntimeException IOException": "Exception",
  "IllegalArgumentException IllegalStateException UnsupportedOperationException": "RuntimeException",
  Closeable: "AutoCloseable",
  "InputStream Reader Socket ServerSocket": "Closeable",
  OutputStream: "Closeable Flushable",
  Writer: "Closeable Flushable Appendable",
  "BufferedInputStream ByteArrayInputStream FileInputStream": "InputStream",
  "BufferedOutputStream ByteArrayOutputStream FileOutputStream": "OutputStream",
  "BufferedReader InputStreamReader StringReader": "Reader",
  "BufferedWriter OutputStreamWriter StringWriter PrintWriter": "Writer",
};

/** Kotlin's names for the JVM's types. Those that Java gives to boxes, such as `Long`, stay boxes. */
export const aliases: Readonly<Record<string, string>> = {
  Any: "Object",
  Int: "Integer",
  Char: "Character",
  Unit: "void",
};

export const boxes: Readonly<Record<string, string>> = {
  boolean: "Boolean",
  char: "Character",
  byte: "Byte",
  short: "Short",
  int: "Integer",
  long: "Long",
  float: "Float",
  double: "Double",
};

/** Interfaces that a lambda can stand for, in the notation of standard-members.ts. */
export const functionShapes: Readonly<Record<string, string>> = {
  Runnable: "{:void}",
  "Callable Supplier": "{:A}",
  Consumer: "{A:void}",
  BiConsumer: "{A,B:void}",
  Function: "{A:B}",
  BiFunction: "{A,B:C}",
  Predicate: "{A:boolean}",
  BiPredicate: "{A,B:boolean}",
  Comparator: "{A,A:int}",
  UnaryOperator: "{A:A}",
  BinaryOperator: "{A,A:A}",
};
