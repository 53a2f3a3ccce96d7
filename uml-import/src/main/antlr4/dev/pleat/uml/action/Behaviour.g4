// Guards and effects, as people spell them in Java, C, OCL or plain words.
grammar Behaviour;

guard     : expr EOF ;
statement : action (',' action)* EOF ;

action
    : RETURN expr?                                        # returning
    | THROW NEW? (NAME '.')* exception = NAME call?       # throwing
    | path op = ('=' | ':=' | '+=' | '-=' | '*=') expr    # assigning
    | path op = ('++' | '--')                             # counting
    | ('^' | SEND)? path call?                            # naming
    | NAME NAME+                                          # saying
    ;
call : '(' (expr (',' expr)*)? ')' ;
path : NAME (('.' | '::') NAME)* ;

expr
    : '(' expr ')'                                                              # nested
    | value = (INTEGER | STRING | TRUE | FALSE | NULL)                          # literal
    | path                                                                      # named
    | op = ('!' | '-') expr                                                     # unary
    | expr op = ('*' | '/' | '%' | MOD | DIV) expr                              # binary
    | expr op = ('+' | '-') expr                                                # binary
    | expr op = ('<' | '<=' | '≤' | '>' | '>=' | '≥') expr                      # binary
    | expr op = ('==' | '=' | '!=' | '<>' | '≠') expr                           # binary
    | op = NOT expr                                                             # unary
    | expr op = ('&&' | '&' | AND) expr                                         # binary
    | expr op = ('||' | '|' | OR) expr                                          # binary
    | <assoc = right> expr op = IMPLIES expr                                    # binary
    ;

RETURN  : 'return' ;
THROW   : 'throw' | 'throws' | 'raise' ;
NEW     : 'new' ;
SEND    : 'send' ;
TRUE    : 'true' | 'True' | 'TRUE' ;
FALSE   : 'false' | 'False' | 'FALSE' ;
NULL    : 'null' ;
NOT     : 'not' | 'NOT' ;
AND     : 'and' | 'AND' ;
OR      : 'or' | 'OR' ;
IMPLIES : 'implies' ;
MOD     : 'mod' ;
DIV     : 'div' ;
INTEGER : [0-9]+ ;
STRING  : '"' ~["\\\n]* '"' | '\'' ~['\\\n]* '\'' ;
NAME    : [\p{L}_] [\p{L}\p{M}\p{Nd}_]* ;
SPACE   : [\p{White_Space}]+ -> skip ;
OTHER   : . ;
