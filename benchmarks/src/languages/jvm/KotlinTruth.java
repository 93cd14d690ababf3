import java.io.File;
import java.nio.file.Path;
import org.jetbrains.kotlin.cli.common.CLIConfigurationKeys;
import org.jetbrains.kotlin.cli.common.config.KotlinSourceRoot;
import org.jetbrains.kotlin.cli.common.messages.MessageCollector;
import org.jetbrains.kotlin.cli.jvm.compiler.*;
import org.jetbrains.kotlin.cli.jvm.config.JvmClasspathRoot;
import org.jetbrains.kotlin.com.intellij.openapi.util.Disposer;
import org.jetbrains.kotlin.com.intellij.psi.PsiElement;
import org.jetbrains.kotlin.com.intellij.psi.util.PsiTreeUtil;
import org.jetbrains.kotlin.config.*;
import org.jetbrains.kotlin.descriptors.*;
import org.jetbrains.kotlin.kdoc.psi.api.KDoc;
import org.jetbrains.kotlin.lexer.KtTokens;
import org.jetbrains.kotlin.psi.*;
import org.jetbrains.kotlin.resolve.*;
import org.jetbrains.kotlin.resolve.sam.SamConstructorDescriptor;
import org.jetbrains.kotlin.types.error.ErrorUtils;

/**
 * Prints what the Kotlin compiler's front end makes of the sources under a root, as tab-separated rows. An edge leads
 * to each file that declares a type or a top-level name which the code names. Arguments: the root, and the class path
 * of the dependencies.
 */
public class KotlinTruth {
  static Path root;
  static BindingContext bindings;

  public static void main(String[] args) {
    root = Path.of(args[0]).toAbsolutePath();
    CompilerConfiguration options = new CompilerConfiguration();
    options.put(CommonConfigurationKeys.MODULE_NAME, "library");
    options.put(CLIConfigurationKeys.MESSAGE_COLLECTOR_KEY, MessageCollector.Companion.getNONE());
    options.put(JVMConfigurationKeys.JDK_HOME, new File(System.getProperty("java.home")));
    options.add(CLIConfigurationKeys.CONTENT_ROOTS, new KotlinSourceRoot(root.toString(), false, null));
    for (String jar : args[1].split(File.pathSeparator))
      options.add(CLIConfigurationKeys.CONTENT_ROOTS, new JvmClasspathRoot(new File(jar)));
    KotlinCoreEnvironment environment =
        KotlinCoreEnvironment.createForProduction(
            Disposer.newDisposable(), options, EnvironmentConfigFiles.JVM_CONFIG_FILES);
    bindings =
        TopDownAnalyzerFacadeForJVM.analyzeFilesWithJavaIntegration(
                environment.getProject(),
                environment.getSourceFiles(),
                new NoScopeRecordCliBindingTrace(),
                options,
                environment::createPackagePartProvider)
            .getBindingContext();
    for (KtFile file : environment.getSourceFiles()) {
      System.out.println("file\t" + fileOf(file));
      for (KtSimpleNameExpression name : PsiTreeUtil.findChildrenOfType(file, KtSimpleNameExpression.class))
        if (name.getReferencedNameElementType() == KtTokens.IDENTIFIER) report(name);
    }
    System.exit(0);
  }

  static void report(KtSimpleNameExpression name) {
    if (PsiTreeUtil.getParentOfType(name, KDoc.class) != null) return;
    DeclarationDescriptor target = bindings.get(BindingContext.REFERENCE_TARGET, name);
    if (target == null) {
      var overloads = bindings.get(BindingContext.AMBIGUOUS_REFERENCE_TARGET, name);
      if (overloads != null && PsiTreeUtil.getParentOfType(name, KtImportDirective.class) != null)
        for (DeclarationDescriptor overload : overloads) edge(name, overload);
      return;
    }
    if (ErrorUtils.isError(target)) return;
    boolean isFunction = target instanceof FunctionDescriptor;
    if (target instanceof ConstructorDescriptor constructor) target = constructor.getContainingDeclaration();
    if (target instanceof SamConstructorDescriptor sam) target = sam.getBaseDescriptorForSynthetic();
    edge(name, target);
    boolean isCalled =
        name instanceof KtOperationReferenceExpression
            || name.getParent() instanceof KtCallExpression call && call.getCalleeExpression() == name;
    if (!isCalled || !isFunction) return;
    PsiElement declared = nameOf(target);
    String place = declared == null ? "external" : placeOf(declared);
    System.out.println("call\t" + placeOf(name) + "\t" + name.getReferencedName() + "\t" + place);
  }

  static void edge(KtSimpleNameExpression name, DeclarationDescriptor target) {
    boolean isTopLevel = target.getContainingDeclaration() instanceof PackageFragmentDescriptor;
    PsiElement declared = isTopLevel || target instanceof ClassifierDescriptor ? nameOf(target) : null;
    if (declared != null) System.out.println("edge\t" + fileOf(name) + "\t" + fileOf(declared));
  }

  /** Nothing for a library's declaration, and for one that the compiler writes, such as a data class's `copy`. */
  static PsiElement nameOf(DeclarationDescriptor target) {
    if (target instanceof ImportedFromObjectCallableDescriptor<?> imported) target = imported.getCallableFromObject();
    if (target instanceof CallableMemberDescriptor member) {
      while (member.getKind() != CallableMemberDescriptor.Kind.DECLARATION && !member.getOverriddenDescriptors().isEmpty())
        member = member.getOverriddenDescriptors().iterator().next();
      if (member.getKind() != CallableMemberDescriptor.Kind.DECLARATION) return null;
      target = member;
    }
    PsiElement source = DescriptorToSourceUtils.descriptorToDeclaration(target.getOriginal());
    if (!(source instanceof KtNamedDeclaration declaration)) return null;
    return declaration.getNameIdentifier() == null ? declaration : declaration.getNameIdentifier();
  }

  static String placeOf(PsiElement element) {
    int line = element.getContainingFile().getViewProvider().getDocument().getLineNumber(element.getTextOffset());
    return fileOf(element) + "\t" + (line + 1);
  }

  static String fileOf(PsiElement element) {
    Path path = Path.of(element.getContainingFile().getVirtualFile().getPath());
    return root.relativize(path).toString().replace('\\', '/');
  }
}
