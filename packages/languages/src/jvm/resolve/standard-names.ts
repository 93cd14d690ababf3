// Names alone, for where it only matters that a library may have a member too.

/**
 * All that a standard type declares besides what its listed supertypes do, Kotlin's names for them included. A type
 * that is missing here may have any member.
 */
export const declaredNames: Readonly<Record<string, string>> = {
  "Object Serializable Cloneable function extension void Array Sequence Flow": "",
  "Comparable Boolean Character": "compareTo",
  "Number Byte Short Integer Long Float Double": "byteValue shortValue intValue longValue floatValue doubleValue",
  CharSequence: "length get charAt subSequence chars codePoints isEmpty",
  String: "plus",
  Appendable: "append",
  "StringBuilder StringBuffer": `appendCodePoint capacity delete deleteCharAt ensureCapacity getChars indexOf insert
    lastIndexOf replace reverse setCharAt setLength substring trimToSize`,
  Iterable: "iterator forEach spliterator",
  Iterator: "hasNext next remove forEachRemaining",
  ListIterator: "add set hasPrevious previous nextIndex previousIndex",
  Collection: `add addAll clear contains containsAll isEmpty parallelStream remove removeAll removeIf retainAll size
    stream toArray`,
  "Set HashSet LinkedHashSet AbstractSet": "",
  List: `get set indexOf lastIndexOf listIterator removeAt replaceAll sort subList addFirst addLast getFirst getLast
    removeFirst removeLast reversed`,
  "ArrayList AbstractList": "ensureCapacity modCount removeRange trimToSize",
  Queue: "element offer peek poll",
  "Deque LinkedList ArrayDeque": `descendingIterator offerFirst offerLast peekFirst peekLast pollFirst pollLast pop push
    removeFirstOccurrence removeLastOccurrence addFirst addLast getFirst getLast removeFirst removeLast`,
  Map: `clear compute computeIfAbsent computeIfPresent containsKey containsValue entries entrySet forEach get
    getOrDefault isEmpty keySet keys merge put putAll putIfAbsent remove replace replaceAll size values`,
  "HashMap AbstractMap LinkedHashMap": "",
  "Map.Entry": "getKey getValue setValue key value",
  "Pair Triple": "first second third copy",
  Enum: "name ordinal getDeclaringClass",
  Throwable: `addSuppressed cause fillInStackTrace getCause getLocalizedMessage getMessage getStackTrace getSuppressed
    initCause message printStackTrace setStackTrace stackTrace`,
  "Exception Error RuntimeException IOException IllegalArgumentException IllegalStateException": "",
  "AutoCloseable Closeable": "close",
  Flushable: "flush",
  Runnable: "run",
  Callable: "call",
  Supplier: "get",
  "Consumer BiConsumer": "accept andThen",
  "Function BiFunction UnaryOperator BinaryOperator": "apply andThen compose",
  "Predicate BiPredicate": "test and or negate",
  Comparator: "compare reversed thenComparing thenComparingInt thenComparingLong thenComparingDouble",
};

/** Members of the receivers that well-known libraries give to lambdas: coroutines, builders, servers, Compose. */
export const ofLambdaReceivers = new Set(
  `add addAll align append async awaitClose call cancel channel clear close contentType coroutineContext delete emit
  emitAll get head header headers install isActive item items launch parameter patch post put putAll remove route run
  send set setBody trySend url weight yield yieldAll`.split(/\s+/),
);

/** Names that many of the libraries' classes have a member by. */
export const ofLibraryClasses = new Set([
  ...ofLambdaReceivers,
  ...`action args arguments body build connect context count data description duration enabled execute finish flush
  height host id index init isEmpty isEnabled key label length level message method name open parent path port position
  priority read reset scheme show size start state status stop tag text time timeout title type update value version
  visibility width write`.split(/\s+/),
]);

/** Names that need no import in Java or Kotlin, besides the types whose members are modelled. */
export const implicitNames = new Set(
  `Override Deprecated SuppressWarnings FunctionalInterface SafeVarargs System Math Thread ThreadLocal Runtime Process
  Class ClassLoader Module Package Record Void AssertionError ArithmeticException ClassCastException
  ClassNotFoundException IndexOutOfBoundsException InterruptedException NullPointerException NumberFormatException
  SecurityException UnsupportedOperationException Any Int Char Unit Nothing Result Lazy Regex Suppress Throws OptIn
  JvmStatic JvmField JvmName require requireNotNull check checkNotNull error assert repeat TODO print println minOf
  maxOf buildList buildSet buildMap buildString runCatching`.split(/\s+/),
);

/** The public types of `java.lang`, which are all that Java has without an import. */
export const javaLang: ReadonlySet<string> = new Set(
  `AbstractMethodError Appendable ArithmeticException ArrayIndexOutOfBoundsException ArrayStoreException AssertionError
  AutoCloseable Boolean BootstrapMethodError Byte CharSequence Character Class ClassCastException
  ClassCircularityError ClassFormatError ClassLoader ClassNotFoundException ClassValue CloneNotSupportedException
  Cloneable Comparable Compiler Deprecated Double Enum EnumConstantNotPresentException Error Exception
  ExceptionInInitializerError Float FunctionalInterface IO IllegalAccessError IllegalAccessException
  IllegalArgumentException IllegalCallerException IllegalMonitorStateException IllegalStateException
  IllegalThreadStateException IncompatibleClassChangeError IndexOutOfBoundsException InheritableThreadLocal
  InstantiationError InstantiationException Integer InternalError InterruptedException Iterable
  LayerInstantiationException LinkageError Long MatchException Math Module ModuleLayer NegativeArraySizeException
  NoClassDefFoundError NoSuchFieldError NoSuchFieldException NoSuchMethodError NoSuchMethodException
  NullPointerException Number NumberFormatException Object OutOfMemoryError Override Package Process ProcessBuilder
  ProcessHandle Readable Record ReflectiveOperationException Runnable Runtime RuntimeException RuntimePermission
  SafeVarargs ScopedValue SecurityException SecurityManager Short StableValue StackOverflowError StackTraceElement
  StackWalker StrictMath String StringBuffer StringBuilder StringIndexOutOfBoundsException SuppressWarnings System
  Thread ThreadDeath ThreadGroup ThreadLocal Throwable TypeNotPresentException UnknownError UnsatisfiedLinkError
  UnsupportedClassVersionError UnsupportedOperationException VerifyError VirtualMachineError Void
  WrongThreadException`.split(/\s+/),
);
