// One declaration of a campaign; DeclarationSplitter says where each starts and ends.
// One token decides every choice, so parsing needs no prediction and stops at the first wrong token.
grammar Campaign;

declaration
    : MODEL STRING                                                      # modelDeclaration
    | SPEC STRING specOption*                                           # specDeclaration
    | ENUM name '{' names? '}'                                          # enumDeclaration
    | (CLASS | INTERFACE) name supertypes* ('{' (member (';' | ',')?)* '}')? # classDeclaration
    | INSTANCES names ':' name                                          # instancesDeclaration
    | VALUES path '=' term                                              # valuesDeclaration
    | GROUP name '=' '{' references? '}'                                # groupDeclaration
    | SCHEMA name '=' expression (AVOIDING references)?                 # schemaDeclaration
    ;

specOption : key = (PROCESS | INPUTS | OUTPUTS) STRING | key = EAGER ;

supertypes : (EXTENDS | IMPLEMENTS) names ;
member     : name (signature | ':' type ('=' term)?) ;
signature  : '(' (parameter (',' parameter)*)? ')' (':' type)? ;
parameter  : name ':' type ;
type       : name | '[' type ']' ;

expression   : interleaving ('|' interleaving)* ;
interleaving : sequence ('||' sequence)* ;
sequence     : repetition (';' repetition)* ;
repetition   : primary loop* ;
loop         : '?' | '^' bounds ;
bounds       : INTEGER | '{' INTEGER (('..' | ',') INTEGER)? '}' ;
primary      : reference | '(' expression ')' ;

// A call, an event or a name. Only the checker can tell which.
references : reference (',' reference)* ;
reference  : path arguments? answer? ;
path       : (name | '*') ('.' atom)* ;
arguments  : '(' terms? ')' ;
answer     : '->' term | THROWS name ('.' name)* ;

// A value or a set of values, of a parameter or of an event's field.
terms  : term (',' term)* ;
term   : dotted ('..' dotted)? ;
dotted : atom ('.' atom)* ;
atom
    : '*'
    | '-'? number
    | STRING
    | CHARACTER
    | name
    | open = '[' terms? ']'
    | open = '{' terms? '}'
    | open = '<' terms? '>'
    | open = '(' terms ')'
    ;
number : INTEGER | DECIMAL ;

names : name (',' name)* ;
name
    : NAME | QUOTED_NAME
    | MODEL | SPEC | ENUM | CLASS | INTERFACE | INSTANCES | VALUES | GROUP | SCHEMA
    | PROCESS | INPUTS | OUTPUTS | EAGER | EXTENDS | IMPLEMENTS | AVOIDING | THROWS
    ;

MODEL      : 'model' ;
SPEC       : 'spec' ;
ENUM       : 'enum' ;
CLASS      : 'class' ;
INTERFACE  : 'interface' ;
INSTANCES  : 'instances' ;
VALUES     : 'values' ;
GROUP      : 'group' ;
SCHEMA     : 'schema' ;
PROCESS    : 'process' ;
INPUTS     : 'inputs' ;
OUTPUTS    : 'outputs' ;
EAGER      : 'eager' ;
EXTENDS    : 'extends' ;
IMPLEMENTS : 'implements' ;
AVOIDING   : 'avoiding' ;
THROWS     : 'throws' ;

// Tokens narrows this to Unicode's letters, so that reading and printing agree on every JDK.
NAME        : LETTER (LETTER | [0-9] | [\u200B\u2060\uFEFF]+ LETTER)* '\''* ;
QUOTED_NAME : '`' (ESCAPE | ~[`\\\n])* '`' ;
STRING      : '"' (ESCAPE | ~["\\\n])* '"' ;
CHARACTER   : '\'' (ESCAPE [0-9]* | ~['\\\n]) '\'' ;
INTEGER     : [0-9]+ ;
DECIMAL     : [0-9]+ '.' [0-9]+ ;

SPACE
    : [ \t\n\u000B\f\u0085\u00A0\u1680\u2000-\u200B\u2028\u2029\u202F\u205F\u2060\u3000\uFEFF]+ -> skip
    ;
COMMENT : ('//' ~[\n]* | OPEN_COMMENT '*'+ '/') -> skip ;

// No rule takes this token; LexicalErrors explains it.
MALFORMED
    : OPEN_COMMENT '*'*
    | '"' (ESCAPE | ~["\\\n])*
    | '`' (ESCAPE | ~[`\\\n])*
    | [0-9]+ ('.' [0-9]+)? [a-zA-Z_] [a-zA-Z_0-9]*
    | '--'
    | .
    ;

fragment OPEN_COMMENT : '/*' (~'*' | '*'+ ~[*/])* ;
fragment ESCAPE       : '\\' ~[\n] ;
fragment LETTER
    : [a-zA-Z_]
    | ~[\u0000-\u00A0\u1680\u2000-\u200B\u2028\u2029\u202F\u205F\u2060\u3000\uFEFF]
    ;
