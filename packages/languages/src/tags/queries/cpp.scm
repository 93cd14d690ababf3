; C++, on top of the query for C.

(raw_string_literal) @verbatim

(template_declaration) @wrapper
(template_parameter_list) @scope
(type_parameter_declaration (type_identifier) @name.variable) @declaration
(optional_type_parameter_declaration name: (_) @name.variable) @declaration
(optional_parameter_declaration) @parameter
(optional_parameter_declaration declarator: (identifier) @name.variable)
(for_range_loop declarator: (identifier) @local)
(structured_binding_declarator (identifier) @local)
(lambda_expression) @scope
(friend_declaration (declaration) @scope)
(attribute_declaration) @attribute
(attribute name: (_) @decorator)

(namespace_definition !name) @group.private
(class_specifier body: (_) @body @group.private) @declaration
(class_specifier name: (_) @name.class body: (_))
(field_declaration_list (access_specifier) @section)
["virtual" "explicit" (virtual_specifier)] @modifier
(field_initializer_list) @body
[(default_method_clause) (delete_method_clause)] @body

(alias_declaration name: (_) @name.type) @declaration
(concept_definition name: (_) @name.interface) @declaration

(function_declarator
  declarator: [(qualified_identifier) (operator_name) (destructor_name) (template_function)] @name.function)
(function_definition declarator: [(operator_cast) (qualified_identifier)] @name.function)
(declaration declarator: (operator_cast) @name.function)
(reference_declarator [(identifier) (field_identifier)] @name.variable)
(reference_declarator (type_identifier) @name.type)
(init_declarator declarator: (qualified_identifier) @name.variable)
(pointer_declarator declarator: (qualified_identifier) @name.variable)
(array_declarator declarator: (qualified_identifier) @name.variable)

(base_class_clause (type_identifier) @reference.extends)
(base_class_clause (template_type name: (_) @reference.extends))
(base_class_clause (qualified_identifier name: (type_identifier) @reference.extends))
(base_class_clause (qualified_identifier name: (template_type name: (_) @reference.extends)))
(base_class_clause (qualified_identifier name: (qualified_identifier name: (type_identifier) @reference.extends)))
(new_expression type: (type_identifier) @reference.new)
(new_expression type: (template_type name: (_) @reference.new))
(new_expression type: (qualified_identifier name: (type_identifier) @reference.new))
(call_expression function: (qualified_identifier name: (identifier) @reference.call))
(call_expression function: (qualified_identifier name: (qualified_identifier name: (identifier) @reference.call)))
(template_function name: (identifier) @reference.call)
(template_method name: (field_identifier) @reference.call)
(qualified_identifier name: (identifier) @qualified)
(namespace_identifier) @reference.type
