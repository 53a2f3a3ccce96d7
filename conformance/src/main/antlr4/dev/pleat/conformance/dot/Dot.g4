// Graphviz DOT. Of the libraries, graphviz-java loses HTML labels and takes quadratic time, and
// AutomataLib refuses some real files.
grammar Dot;

options { caseInsensitive = true; }

graph      : 'strict'? kind = ('digraph' | 'graph') id? block EOF ;
block      : '{' (statement (';' | ',')?)* '}' ;
statement
    : kind = ('graph' | 'node' | 'edge') attributes+ # defaults
    | ('subgraph' id?)? block                        # subgraph
    | id ('=' id | port? (arrow target)* attributes*) # path
    ;
arrow      : '->' | '--' ;
target     : id port? ;
port       : ':' id (':' id)? ;
attributes : '[' (attribute (';' | ',')?)* ']' ;
attribute  : key = id ('=' value = id)? ;
id         : WORD | HTML | STRING ('+' STRING)* ;

WORD    : [a-z_0-9\u0080-\u{10FFFF}]+ | '-'? [0-9]* '.' [0-9]+ | '-' [0-9]+ ;
STRING  : '"' ('\\' . | ~["\\])* '"' ;
HTML    : '<' ('<' ~[<>]* '>' | ~[<>])* '>' ;
SPACE   : [ \t\n\f]+ -> skip ;
COMMENT : (('//' | '#') ~[\n]* | '/*' .*? '*/') -> skip ;
OTHER   : . ;
