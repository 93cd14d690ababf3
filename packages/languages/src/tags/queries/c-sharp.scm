; C#

(comment) @comment
[(verbatim_string_literal) (raw_string_literal) (interpolated_string_expression)] @verbatim

(using_directive [(identifier) (qualified_name)] @module .) @import
(namespace_declaration name: (_) @package)
(file_scoped_namespace_declaration name: (_) @package)

(compilation_unit) @group.internal
(modifier) @modifier
(attribute_list) @attribute
(attribute name: (identifier) @decorator @reference.type)
(attribute name: (qualified_name) @decorator)

(class_declaration name: (_) @name.class body: (_)? @body @group.private) @declaration
(struct_declaration name: (_) @name.class body: (_)? @body @group.private) @declaration
(record_declaration name: (_) @name.class body: (_)? @body @group.private) @declaration @modifier.record
(interface_declaration name: (_) @name.interface body: (_)? @body) @declaration
(enum_declaration name: (_) @name.enum body: (_)? @body) @declaration
(enum_member_declaration name: (_) @name.enum_member) @declaration
(delegate_declaration name: (_) @name.type) @declaration

(method_declaration name: (_) @name.function body: (_)? @body) @declaration
(local_function_statement name: (_) @name.function body: (_)? @body) @declaration
(constructor_declaration name: (_) @name.constructor body: (_)? @body) @declaration
(constructor_initializer) @body
(destructor_declaration "~" @name.function name: (_) @name.rest body: (_)? @body) @declaration
(operator_declaration "operator" @name.function operator: _ @name.rest body: (_)? @body) @declaration
(conversion_operator_declaration "operator" @name.function type: (_) @name.rest body: (_)? @body) @declaration
(indexer_declaration "this" @name.accessor) @declaration
(property_declaration name: (_) @name.property) @declaration
(event_declaration name: (_) @name.property) @declaration
[(accessor_list) (arrow_expression_clause)] @body
(accessor_list) @scope

[(field_declaration) (event_field_declaration) (local_declaration_statement)] @declaration
(variable_declarator name: (identifier) @name.variable)
(record_declaration (parameter_list (parameter name: (_) @name.property) @declaration))
(parameter name: (_) @name.variable) @parameter
(parameter_list name: (_) @name.variable @parameter)
[(block) (lambda_expression)] @scope
(implicit_parameter) @local
(type_parameter name: (_) @local)
(foreach_statement left: (identifier) @local)
(declaration_expression name: (_) @local)
(declaration_pattern name: (_) @local)
(catch_declaration name: (_) @local)

(base_list (identifier) @reference.extends)
(base_list (generic_name (identifier) @reference.extends))
(base_list (qualified_name name: (identifier) @reference.extends))
(base_list (qualified_name name: (generic_name (identifier) @reference.extends)))
(primary_constructor_base_type type: (identifier) @reference.extends)
(object_creation_expression type: (identifier) @reference.new)
(object_creation_expression type: (generic_name (identifier) @reference.new))
(object_creation_expression type: (qualified_name name: (identifier) @reference.new))
(object_creation_expression type: (qualified_name name: (generic_name (identifier) @reference.new)))
(invocation_expression function: (identifier) @reference.call)
(invocation_expression function: (generic_name (identifier) @reference.call))
(invocation_expression function: (member_access_expression name: (identifier) @reference.call))
(invocation_expression function: (member_access_expression name: (generic_name (identifier) @reference.call)))
(invocation_expression
  function: (conditional_access_expression (member_binding_expression name: (identifier) @reference.call)))
(assignment_expression left: (identifier) @reference.write)
(assignment_expression left: (member_access_expression name: (identifier) @reference.write))
(member_access_expression name: (identifier) @qualified)
(member_binding_expression name: (identifier) @member)

(variable_declaration type: [(identifier) @reference.type (generic_name (identifier) @reference.type)])
(parameter type: [(identifier) @reference.type (generic_name (identifier) @reference.type)])
(property_declaration type: [(identifier) @reference.type (generic_name (identifier) @reference.type)])
(method_declaration returns: [(identifier) @reference.type (generic_name (identifier) @reference.type)])
(cast_expression type: (identifier) @reference.type)
(nullable_type type: (identifier) @reference.type)
(array_type type: (identifier) @reference.type)
(type_argument_list [(identifier) @reference.type (generic_name (identifier) @reference.type)])
(identifier) @reference.read
