import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;
import javax.tools.*;

/**
 * Runs javac on sources in memory, and writes no class. It is run from this source, on JDK 11 or later.
 * Each line that it reads or writes is a list of fields in Base64, and an answer ends with "end".
 */
public class JavacServer {
  static final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  static final StandardJavaFileManager libraries = compiler.getStandardFileManager(null, Locale.ROOT, null);
  static final Map<String, Source> sources = new TreeMap<>();

  /** It goes on after an error, as far as the flow of values, and stops there. */
  static final List<String> options =
      List.of("-proc:none", "-implicit:none", "-nowarn", "-Xmaxerrs", "100000", "-Xprefer:source",
          "-XDshould-stop.ifError=FLOW", "-XDshould-stop.ifNoError=FLOW");

  public static void main(String[] arguments) throws IOException {
    // Without a path of their own, plugins would be looked for among the libraries, and run.
    libraries.setLocation(StandardLocation.ANNOTATION_PROCESSOR_PATH, List.of());
    say("version", System.getProperty("java.version"));
    say("end");
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
    for (String line; (line = input.readLine()) != null; ) {
      List<String> fields = new ArrayList<>();
      for (String field : line.split(" ", -1)) fields.add(new String(Base64.getDecoder().decode(field), StandardCharsets.UTF_8));
      List<String> rest = fields.subList(2, fields.size());
      switch (fields.get(0)) {
        case "put": sources.put(fields.get(1), new Source(fields.get(1), rest.get(0), rest.get(1))); break;
        case "drop": sources.remove(fields.get(1)); break;
        case "libraries": useLibraries(rest); break;
        case "check": check(fields.get(1), rest); break;
        default: describe(fields.get(1), rest.get(0), Integer.parseInt(rest.get(1)));
      }
    }
  }

  static void useLibraries(List<String> jars) throws IOException {
    List<File> files = new ArrayList<>();
    for (String jar : jars) files.add(new File(jar));
    libraries.setLocation(StandardLocation.CLASS_PATH, files);
  }

  static void check(String home, List<String> files) {
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    taskFor(home, files, found).call();
    for (Diagnostic<? extends JavaFileObject> one : found.getDiagnostics()) {
      if (one.getKind() != Diagnostic.Kind.ERROR) continue;
      String file = one.getSource() instanceof Source ? ((Source) one.getSource()).file : "";
      say("error", file, "" + one.getPosition(), one.getCode(), one.getMessage(Locale.ROOT));
    }
    say("end");
  }

  /** Tells of the innermost name or variable around an offset. */
  static void describe(String home, String file, int at) throws IOException {
    JavacTask task = taskFor(home, List.of(file), new DiagnosticCollector<>());
    CompilationUnitTree unit = task.parse().iterator().next();
    task.analyze();
    Trees trees = Trees.instance(task);
    SourcePositions positions = trees.getSourcePositions();
    TreePath[] innermost = {null};
    new TreePathScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void nothing) {
        if (tree == null || at < positions.getStartPosition(unit, tree) || at >= positions.getEndPosition(unit, tree)) return null;
        innermost[0] = new TreePath(getCurrentPath(), tree);
        return super.scan(tree, nothing);
      }
    }.scan(new TreePath(unit), null);
    Element element = innermost[0] == null ? null : trees.getElement(innermost[0]);
    TypeMirror type = element == null ? null : trees.getTypeMirror(innermost[0]);
    if (type != null && type.getKind() != javax.lang.model.type.TypeKind.ERROR) {
      say("type", type.toString());
      TreePath path = trees.getPath(element);
      JavaFileObject source = path == null ? null : path.getCompilationUnit().getSourceFile();
      if (source == null) say("definition", "", "0");
      else say("definition", source.getName(), "" + positions.getStartPosition(path.getCompilationUnit(), path.getLeaf()));
    }
    say("end");
  }

  /** The other sources are read as far as these need them. Of two classes with one name, that below `home` is meant. */
  static JavacTask taskFor(String home, List<String> files, DiagnosticListener<JavaFileObject> listener) {
    Map<String, Map<String, JavaFileObject>> packages = new HashMap<>();
    for (Source source : sources.values()) {
      Map<String, JavaFileObject> classes = packages.computeIfAbsent(source.packageName, name -> new TreeMap<>());
      if (source.file.startsWith(home) || !classes.containsKey(source.className)) classes.put(source.className, source);
    }
    JavaFileManager manager = new ForwardingJavaFileManager<JavaFileManager>(libraries) {
      @Override
      public boolean hasLocation(Location location) {
        return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
      }

      @Override
      public Iterable<JavaFileObject> list(Location location, String name, Set<JavaFileObject.Kind> kinds, boolean deep) throws IOException {
        if (location != StandardLocation.SOURCE_PATH) return super.list(location, name, kinds, deep);
        return packages.getOrDefault(name, Map.of()).values();
      }

      @Override
      public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof Source ? ((Source) file).binaryName() : super.inferBinaryName(location, file);
      }

      @Override
      public boolean isSameFile(FileObject one, FileObject other) {
        return one instanceof Source || other instanceof Source ? one == other : super.isSameFile(one, other);
      }
    };
    List<Source> roots = new ArrayList<>();
    for (String file : files) roots.add(sources.get(file));
    return (JavacTask) compiler.getTask(new PrintWriter(System.err, true), manager, listener, options, null, roots);
  }

  static void say(String... fields) {
    StringJoiner line = new StringJoiner(" ");
    for (String field : fields) line.add(Base64.getEncoder().encodeToString(field.getBytes(StandardCharsets.UTF_8)));
    System.out.println(line);
  }

  static class Source extends SimpleJavaFileObject {
    final String file, packageName, className, text;

    Source(String file, String packageName, String text) {
      super(URI.create("memory:/" + Base64.getUrlEncoder().encodeToString(file.getBytes(StandardCharsets.UTF_8))), Kind.SOURCE);
      this.file = file;
      this.packageName = packageName;
      this.className = file.substring(file.lastIndexOf('/') + 1, file.length() - ".java".length());
      this.text = text;
    }

    String binaryName() {
      return packageName.isEmpty() ? className : packageName + "." + className;
    }

    @Override
    public String getName() {
      return file;
    }

    @Override
    public boolean isNameCompatible(String name, Kind kind) {
      return kind == Kind.SOURCE && name.equals(className);
    }

    @Override
    public CharSequence getCharContent(boolean ignoresErrors) {
      return text;
    }
  }
}
