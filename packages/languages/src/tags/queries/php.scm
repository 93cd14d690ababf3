; PHP

(comment) @comment
[(string) (encapsed_string) (heredoc) (nowdoc) (text)] @verbatim

(namespace_definition name: (_) @package)
(namespace_use_declaration) @import
(namespace_use_declaration (namespace_use_clause . (_) @module))
(namespace_use_declaration (namespace_name) @module)
[(require_expression) (require_once_expression) (include_expression) (include_once_expression)] @import
; These are paths only directly inside an import.
((string . (string_content) @path.near .) (#match? @path.near "\\.(php|inc|phtml)$"))
((encapsed_string . (string_content) @path.near .) (#match? @path.near "\\.(php|inc|phtml)$"))

[(visibility_modifier) (static_modifier) (abstract_modifier) (final_modifier) (readonly_modifier)] @modifier
(attribute_list) @attribute
(attribute [(name) (qualified_name)] @decorator)

(class_declaration name: (_) @name.class body: (_) @body) @declaration
(trait_declaration name: (_) @name.class body: (_) @body) @declaration @modifier.trait
(interface_declaration name: (_) @name.interface body: (_) @body) @declaration
(enum_declaration name: (_) @name.enum body: (_) @body) @declaration
(enum_case name: (_) @name.enum_member) @declaration
(anonymous_class) @scope

((method_declaration name: (_) @name.constructor) (#eq? @name.constructor "__construct"))
(method_declaration name: (_) @name.function body: (_)? @body) @declaration
(function_definition name: (_) @name.function body: (_) @body) @declaration

[(property_declaration) (const_declaration)] @declaration
(property_element name: (variable_name (name) @name.variable))
(const_element . (name) @name.variable)
(property_promotion_parameter name: (variable_name (name) @name.property)) @declaration
(simple_parameter name: (variable_name (name) @name.variable)) @parameter
(variadic_parameter name: (variable_name (name) @name.variable)) @parameter
[(anonymous_function) (arrow_function)] @scope

(base_clause [(name) @reference.extends (qualified_name (name) @reference.extends)])
(class_interface_clause [(name) @reference.implements (qualified_name (name) @reference.implements)])
(use_declaration [(name) @reference.extends (qualified_name (name) @reference.extends)])
(object_creation_expression [(name) @reference.new (qualified_name (name) @reference.new)])
(named_type [(name) @reference.type (qualified_name (name) @reference.type)])
(function_call_expression function: [(name) @reference.call (qualified_name (name) @reference.call)])
(member_call_expression name: (name) @reference.call @member)
(nullsafe_member_call_expression name: (name) @reference.call @member)
(scoped_call_expression name: (name) @reference.call @member)
(assignment_expression left: (member_access_expression name: (name) @reference.write))
(member_access_expression name: (name) @member)
(nullsafe_member_access_expression name: (name) @member)
(class_constant_access_expression (name) @member .)
(scoped_property_access_expression name: (variable_name (name) @reference.read @member))
(variable_name (name) @reference.none)
(namespace_name (name) @reference.none)
(name) @reference.read
