; C. The query for C++ goes on from this one.

(comment) @comment
(string_literal) @verbatim

(preproc_include path: (string_literal (string_content) @path.near)) @import
(preproc_include path: (system_lib_string) @path) @import

(function_definition) @declaration
(function_definition body: (_) @body)
[(declaration) (field_declaration) (type_definition) (enumerator)] @declaration
(parameter_declaration) @parameter
(compound_statement) @scope
[(storage_class_specifier) (type_qualifier)] @modifier

(preproc_def name: (_) @name.variable) @declaration @modifier.macro
(preproc_function_def name: (_) @name.function parameters: (_) value: (_)? @body) @declaration @modifier.macro
(preproc_params (identifier) @parameter @name.variable)
(preproc_def value: (_) @words)
(preproc_function_def value: (_) @words)

(struct_specifier body: (_) @body) @declaration
(union_specifier body: (_) @body) @declaration
(enum_specifier body: (_) @body) @declaration
(struct_specifier name: (_) @name.class body: (_))
(union_specifier name: (_) @name.class body: (_))
(enum_specifier name: (_) @name.enum body: (_))
(enumerator name: (_) @name.enum_member)

(type_definition type: (struct_specifier !name) declarator: (type_identifier) @name.class)
(type_definition type: (union_specifier !name) declarator: (type_identifier) @name.class)
(type_definition type: (enum_specifier !name) declarator: (type_identifier) @name.enum)
(type_definition declarator: [(type_identifier) (primitive_type)] @name.type)
(pointer_declarator declarator: (type_identifier) @name.type)
(array_declarator declarator: (type_identifier) @name.type)
(function_declarator declarator: (type_identifier) @name.type)
(parenthesized_declarator (type_identifier) @name.type)

(function_declarator declarator: [(identifier) (field_identifier)] @name.function)
(function_declarator declarator: (parenthesized_declarator (identifier) @name.function))
; A macro that stands for a function's head, as in `TEST(name){ … }`.
(function_definition declarator: (parenthesized_declarator (identifier) @name.function))

(declaration declarator: (identifier) @name.variable)
(field_declaration declarator: (field_identifier) @name.variable)
(parameter_declaration declarator: (identifier) @name.variable)
(init_declarator declarator: (identifier) @name.variable)
(pointer_declarator declarator: [(identifier) (field_identifier)] @name.variable)
(array_declarator declarator: [(identifier) (field_identifier)] @name.variable)

(call_expression function: (identifier) @reference.call)
(call_expression function: (field_expression field: (field_identifier) @reference.call))
(assignment_expression left: (identifier) @reference.write)
(assignment_expression left: (field_expression field: (field_identifier) @reference.write))
(type_identifier) @reference.type
(field_identifier) @reference.read @member
(identifier) @reference.read
