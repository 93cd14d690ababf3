; Ruby

(comment) @comment
[(string) (heredoc_body)] @verbatim
(heredoc_body) @continuation

((call !receiver method: (identifier) @_load arguments: (argument_list . (string . (string_content) @path.relative .) .)) @import
  (#eq? @_load "require_relative"))
((call !receiver method: (identifier) @_load arguments: (argument_list . (string . (string_content) @path .) .)) @import
  (#any-of? @_load "require" "load" "require_dependency"))
((call method: (identifier) @_load arguments: (argument_list (string . (string_content) @path .) .)) @import.lazy
  (#eq? @_load "autoload"))

(class name: (_) @name.class body: (_)? @body) @declaration
(module name: (_) @name.namespace body: (_)? @body) @declaration
(class "end" @body)
(module "end" @body)
(singleton_class) @group.static
((assignment left: (constant) @name.class right: (call receiver: (constant) @_maker block: (_)? @body)) @declaration
  (#any-of? @_maker "Struct" "Class" "Data"))
(assignment left: (constant) @name.variable) @declaration

((method name: (identifier) @name.constructor) (#eq? @name.constructor "initialize"))
(method name: (_) @name.function body: (_)? @body) @declaration
(singleton_method name: (_) @name.function body: (_)? @body) @declaration @modifier.static
(method "end" @body)
(singleton_method "end" @body)
(alias name: (_) @name.function) @declaration
((call !receiver method: (identifier) @_define arguments: (argument_list . (simple_symbol) @name.function) block: (_)? @body) @declaration
  (#any-of? @_define "alias_method" "define_method"))
((call !receiver method: (identifier) @_define arguments: (argument_list (simple_symbol) @name.property)) @declaration
  (#any-of? @_define "attr" "attr_reader" "attr_writer" "attr_accessor"))

((body_statement (identifier) @section) (#any-of? @section "public" "protected" "private"))
((call !receiver method: (identifier) @modifier arguments: (argument_list . [(method) (call)] .)) @wrapper
  (#any-of? @modifier "public" "protected" "private" "module_function"))
((call !receiver method: (identifier) @_hide arguments: (argument_list (simple_symbol) @hidden))
  (#any-of? @_hide "private" "private_constant" "private_class_method"))

(method_parameters (identifier) @name.variable @parameter)
(optional_parameter name: (_) @name.variable) @parameter
(keyword_parameter name: (_) @name.variable) @parameter
(splat_parameter name: (_) @name.variable) @parameter
(hash_splat_parameter name: (_) @name.variable) @parameter
(block_parameter name: (_) @name.variable) @parameter
(block_parameters (identifier) @local)
(lambda_parameters (identifier) @local)
(assignment left: (identifier) @local)
(left_assignment_list (identifier) @local)
(exception_variable (identifier) @local)

(superclass [(constant) @reference.extends (scope_resolution name: (_) @reference.extends)])
((call !receiver method: (identifier) @_mix
  arguments: (argument_list [(constant) @reference.extends (scope_resolution name: (_) @reference.extends)]))
  (#any-of? @_mix "include" "extend" "prepend"))
((call receiver: [(constant) @reference.new (scope_resolution name: (_) @reference.new)] method: (identifier) @_new)
  (#eq? @_new "new"))
(assignment left: (call method: (identifier) @reference.write))
(call receiver: (_) method: (identifier) @qualified)
(call method: (identifier) @reference.call)
(constant) @reference.read
(simple_symbol) @reference.read @qualified
; A bare name that is no local is a call.
(identifier) @reference.call
