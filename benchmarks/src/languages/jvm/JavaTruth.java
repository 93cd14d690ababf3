import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.regex.Pattern;
import javax.lang.model.element.*;
import javax.tools.*;

/**
 * Prints what javac makes of the sources under a root, as tab-separated rows. An edge leads to each file that
 * declares a type which the code names. Arguments: the root, and the class path of the dependencies.
 */
public class JavaTruth extends TreePathScanner<Void, Void> {
  static Path root;
  static Trees trees;
  static final Map<Element, String> places = new HashMap<>();

  final CompilationUnitTree unit;
  final String file;
  final String text;
  final boolean declaring;

  public static void main(String[] args) throws IOException {
    root = Path.of(args[0]).toAbsolutePath();
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    List<Path> sources =
        Files.walk(root).filter(path -> path.toString().matches(".*(?<!module-info)\\.java")).sorted().toList();
    List<String> options = List.of("-proc:none", "-nowarn", "-cp", args[1]);
    JavacTask task =
        (JavacTask) compiler.getTask(null, files, null, options, null, files.getJavaFileObjectsFromPaths(sources));
    trees = Trees.instance(task);
    Iterable<? extends CompilationUnitTree> units = task.parse();
    task.analyze();
    for (boolean declaring : new boolean[] {true, false})
      for (CompilationUnitTree unit : units) new JavaTruth(unit, declaring).scan(unit, null);
  }

  JavaTruth(CompilationUnitTree unit, boolean declaring) {
    this.unit = unit;
    this.declaring = declaring;
    Path path = Path.of(unit.getSourceFile().toUri());
    file = root.relativize(path).toString().replace('\\', '/');
    try {
      text = unit.getSourceFile().getCharContent(true).toString();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    if (declaring) System.out.println("file\t" + file);
  }

  /** What javac adds by itself, such as a default constructor or the type of a `var`, has no end. */
  long end(Tree tree) {
    return tree == null ? -1 : trees.getSourcePositions().getEndPosition(unit, tree);
  }

  void declare(Tree tree, ModifiersTree modifiers, String pattern) {
    if (!declaring || end(tree) < 0) return;
    long from = Math.max(end(modifiers), trees.getSourcePositions().getStartPosition(unit, tree));
    var name = Pattern.compile(pattern).matcher(text);
    if (name.find((int) from))
      places.put(trees.getElement(getCurrentPath()), file + "\t" + unit.getLineMap().getLineNumber(name.start()));
  }

  void call(Tree named, Element target) {
    if (declaring || target == null || end(named) < 0) return;
    String name = named.toString().replaceAll("(?s).*[.:>]", "");
    if (name.equals("this") || name.equals("super")) return;
    long line = unit.getLineMap().getLineNumber(end(named) - 1);
    System.out.println("call\t" + file + "\t" + line + "\t" + name + "\t" + places.getOrDefault(target, "external"));
  }

  void mention(Tree tree) {
    if (declaring || end(tree) < 0) return;
    Element element = trees.getElement(getCurrentPath());
    String place = element instanceof TypeElement ? places.get(element) : null;
    if (place != null) System.out.println("edge\t" + file + "\t" + place.split("\t")[0]);
  }

  @Override
  public Void visitClass(ClassTree tree, Void none) {
    if (!tree.getSimpleName().isEmpty()) declare(tree, tree.getModifiers(), Pattern.quote(tree.getSimpleName() + ""));
    return super.visitClass(tree, none);
  }

  @Override
  public Void visitMethod(MethodTree tree, Void none) {
    if (tree.getReturnType() != null) declare(tree, tree.getModifiers(), Pattern.quote(tree.getName() + "") + "\\s*\\(");
    return super.visitMethod(tree, none);
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree tree, Void none) {
    call(tree.getMethodSelect(), trees.getElement(new TreePath(getCurrentPath(), tree.getMethodSelect())));
    return super.visitMethodInvocation(tree, none);
  }

  @Override
  public Void visitNewClass(NewClassTree tree, Void none) {
    Tree type = tree.getIdentifier() instanceof ParameterizedTypeTree generic ? generic.getType() : tree.getIdentifier();
    call(type, trees.getElement(new TreePath(getCurrentPath(), type)));
    return super.visitNewClass(tree, none);
  }

  @Override
  public Void visitIdentifier(IdentifierTree tree, Void none) {
    mention(tree);
    return null;
  }

  @Override
  public Void visitMemberSelect(MemberSelectTree tree, Void none) {
    mention(tree);
    return super.visitMemberSelect(tree, none);
  }
}
