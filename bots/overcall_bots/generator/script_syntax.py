"""The words and the grammar of a dealer script. `script.py` gives them their meaning."""

from collections.abc import Iterator
from functools import cache

from lark import Lark, Token, UnexpectedCharacters

from overcall_bots.generator.holdings import ALTERNATE_COUNTS
from overcall_protocol.errors import quoted
from overcall_protocol.wire.orders import OrderError

MOST_BRACKETS, MOST_WORDS = 100, 25_000
SEATS = ("north", "east", "south", "west")
SUITS = {
    name + ending: suit
    for suit, name in enumerate(("club", "diamond", "heart", "spade"))
    for ending in ("", "s")
}
COUNTS = {
    **{name: name for name in ("hcp", "controls", "losers", *ALTERNATE_COUNTS)},
    **{name: name + "s" for name in ("control", "loser", "ten", "jack", "queen", "king", "ace")},
    **{f"pt{number}": name for number, name in enumerate(ALTERNATE_COUNTS)},
    "hcps": "hcp",
}
"""By its word in a script, the table that a function adds up."""
_OWN_TYPE = (
    *("generate", "produce", "dealer", "vulnerable", "predeal", "pointcount", "altcount", "condition"),
    *("action", "print", "printes", "average", "frequency", "shape", "any", "hascard", "cccc", "quality"),
    *("and", "or", "not"),
)
KEYWORDS = {
    **{word: word.upper() for word in _OWN_TYPE},
    **dict.fromkeys(SEATS, "SEAT"),
    **dict.fromkeys(SUITS, "SUIT"),
    **dict.fromkeys(COUNTS, "COUNT"),
    **dict.fromkeys(("printall", "printew", "printpbn"), "PRINT_DEAL"),
    **dict.fromkeys(("printcompact", "printoneline"), "PRINT_LINE"),
    **dict.fromkeys(("tricks", "trick"), "TRICKS"),
    **dict.fromkeys(("imps", "imp"), "IMPS"),
    "score": "SCORE",
}
_SIGNS = {"&&": "AND", "||": "OR", "!": "NOT"}

_GRAMMAR = r"""
start: statement*
?statement: NAME "=" expression                      -> define
          | CONDITION? expression                    -> condition
          | GENERATE NUMBER                          -> ignored
          | PRODUCE NUMBER                           -> produce
          | DEALER SEAT                              -> dealer
          | VULNERABLE NAME                          -> vulnerable
          | POINTCOUNT (SIGN? NUMBER)+               -> pointcount
          | ALTCOUNT NUMBER+                         -> altcount
          | PREDEAL predealt+                        -> ignored
          | ACTION (action ","?)*                    -> ignored

predealt: SEAT ","? NAME ("," NAME)*                 -> predealt_cards
        | SUIT "(" SEAT ")" EQUALITY NUMBER ","?     -> predealt_length

action: PRINT_DEAL                                   -> ignored
      | PRINT_LINE expression?                       -> ignored
      | PRINT "(" SEAT ("," SEAT)* ")"               -> ignored
      | PRINTES "(" printed ("," printed)* ")"       -> ignored
      | PRINTES printed ("," printed)*               -> ignored
      | AVERAGE STRING? expression                   -> ignored
      | FREQUENCY STRING? "(" expression ("," expression)+ ")" -> ignored
?printed: expression | STRING | LINE_END

?expression: either | either "?" expression ":" expression -> choice
?either: both | either OR both                       -> binary
?both: equality | both AND equality                  -> binary
?equality: order | equality EQUALITY order           -> binary
?order: sum | order ORDER sum                        -> binary
?sum: product | sum SIGN product                     -> binary
?product: unary | product TIMES unary                -> binary
?unary: atom | (NOT | SIGN) unary                    -> prefixed
?atom: NUMBER                                        -> number
     | NAME                                          -> variable
     | "(" expression ")"                            -> bracketed
     | SUIT "(" SEAT ")"                             -> length
     | COUNT "(" SEAT ("," SUIT)? ")"                -> count
     | QUALITY "(" SEAT "," SUIT ")"                 -> count
     | CCCC "(" SEAT ")"                             -> four_cs
     | HASCARD "(" SEAT "," NUMBER? NAME ")"         -> card
     | SHAPE "(" SEAT "," ((SIGN | ",")? ANY? (NUMBER | PATTERN))+ ")" -> shape
     | TRICKS "(" SEAT "," (SUIT | NAME) ")"         -> not_taken
     | SCORE "(" NAME "," NAME "," expression ")"    -> not_taken
     | IMPS "(" expression ")"                       -> not_taken
"""
_TERMINALS = r"""
PATTERN.3: /(?![0-9]{4})[0-9x]{4}(?![A-Za-z0-9_])/
NUMBER.2: /[0-9]+/
NAME: /[A-Za-z_][A-Za-z0-9_]*/
EQUALITY.2: "==" | "!="
ORDER: /[<>]=?/
SIGN: /[-+–−]/
TIMES: /[*%\/]/
LOGIC: "&&" | "||" | "!"
STRING: /["“][^"”]*["”]/
LINE_END: "\\n"
COMMENT.3: /(#|\/\/)[^\n]*/
BLOCK_COMMENT.3: /\/\*[\s\S]*?(\*\/|\Z)/
%ignore COMMENT
%ignore /[\s\ufeff\u200b\x1a]+/
"""


class _Words:
    """Stands between lark's lexer and its parser: it picks out the keywords, and counts the brackets."""

    always_accept = ("LOGIC", "BLOCK_COMMENT")

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        depth = 0
        for number, token in enumerate(stream):
            if number == MOST_WORDS:
                raise fault(token, f"the script has more than {MOST_WORDS:,} words and signs")
            depth += (token == "(") - (token == ")")
            if depth > MOST_BRACKETS:
                raise fault(token, f"brackets are nested more than {MOST_BRACKETS} deep")
            if token.type in ("NAME", "LOGIC"):
                token.type = KEYWORDS.get(token) or _SIGNS.get(token, "NAME")
            if token.type != "BLOCK_COMMENT":
                yield token
            elif not token[2:].endswith("*/"):
                raise fault(token, "the comment that starts here has no */ to end it")


@cache
def parser() -> Lark:
    declared = " ".join(sorted(set(KEYWORDS.values())))
    return Lark(
        f"{_GRAMMAR}{_TERMINALS}%declare {declared}\n",
        parser="lalr",
        lexer="basic",
        postlex=_Words(),
        keep_all_tokens=True,
    )


def fault(where: Token | UnexpectedCharacters, cause: str) -> OrderError:
    word = str(where) if isinstance(where, Token) else where.char
    return OrderError("bad_script", f"line {where.line}: {cause}", quoted(word), where.line)
