; Scala

[(comment) (block_comment)] @comment
[(string) (interpolated_string)] @verbatim

(package_clause name: (_) @package)
(import_declaration) @import
(import_declaration (identifier) @module)

(modifiers _ @modifier)
(annotation) @attribute
(annotation name: (_) @decorator)
(class_definition "case" @modifier)
(object_definition "case" @modifier)

(class_definition name: (_) @name.class) @declaration
(object_definition name: (_) @name.class) @declaration @modifier.object
(package_object name: (_) @name.namespace) @declaration
(trait_definition name: (_) @name.interface) @declaration
(enum_definition name: (_) @name.enum) @declaration
(simple_enum_case name: (_) @name.enum_member) @declaration
(full_enum_case name: (_) @name.enum_member) @declaration
(enum_case_definitions) @wrapper
(type_definition name: (_) @name.type) @declaration
[(template_body) (enum_body)] @body
(instance_expression) @scope

((function_definition name: (_) @name.constructor) (#eq? @name.constructor "this"))
(function_definition name: (_) @name.function body: (_) @body) @declaration
(function_declaration name: (_) @name.function) @declaration
(given_definition name: (_) @name.variable) @declaration
(given_definition body: (_) @scope)

[(val_definition) (var_definition) (val_declaration) (var_declaration)] @declaration
(val_definition pattern: [(identifier) @name.variable (identifiers (identifier) @name.variable)])
(var_definition pattern: [(identifier) @name.variable (identifiers (identifier) @name.variable)])
(val_declaration name: (_) @name.variable)
(var_declaration name: (_) @name.variable)
(class_parameter name: (_) @name.property) @declaration
(parameter name: (_) @name.variable) @parameter
[(block) (indented_block) (case_block) (colon_argument) (lambda_expression)] @scope
(binding name: (_) @local)
(lambda_expression parameters: (identifier) @local)
(type_parameters name: (_) @local)

(extends_clause (type_identifier) @reference.extends)
(extends_clause (generic_type type: (type_identifier) @reference.extends))
(extends_clause (stable_type_identifier (type_identifier) @reference.extends))
(extends_clause (generic_type type: (stable_type_identifier (type_identifier) @reference.extends)))
(instance_expression (type_identifier) @reference.new)
(instance_expression (generic_type type: (type_identifier) @reference.new))
(instance_expression (stable_type_identifier (type_identifier) @reference.new))
(call_expression function: (identifier) @reference.call)
(call_expression function: (field_expression field: (_) @reference.call))
(generic_function function: (identifier) @reference.call)
(generic_function function: (field_expression field: (_) @reference.call))
(infix_expression operator: (_) @reference.call @qualified)
(field_expression field: (_) @qualified)
(type_identifier) @reference.type
(identifier) @reference.read
