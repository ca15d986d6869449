"""Runs the subset of Structured Text that firmware/plc uses, by turning it into Python.

It is strict where PLCs differ: an overflow, a lossy conversion, a negative dividend, an index
out of bounds and an undeclared name are all errors. It does not check types.
"""

import re

TOKEN = re.compile(r"16#[0-9A-F]+|\w+|:=|<=|>=|<>|\.\.|\S")
LEVELS = [["OR"], ["AND"], ["=", "<>"], ["<", ">", "<=", ">="], ["+", "-"], ["*", "/", "MOD"]]
OPERATORS = {
    "OR": "({} | {})",  # as in Structured Text, both sides are always evaluated
    "AND": "({} & {})",
    "=": "({} == {})",
    "<>": "({} != {})",
    "/": "(natural({}) // {})",
    "MOD": "(natural({}) % {})",
    **{sign: f"({{}} {sign} {{}})" for sign in ("<", ">", "<=", ">=")},
    **{sign: f"dint({{}} {sign} {{}})" for sign in "+-*"},
}


def within(low, high):
    def checked(value):
        if not low <= value <= high:
            raise OverflowError(value)
        return int(value)

    return checked


def call_block(block, **inputs):
    for name, value in inputs.items():
        setattr(block, name, value)
    block.run()


dint, word, dword = within(-(2**31), 2**31 - 1), within(0, 2**16 - 1), within(0, 2**32 - 1)
LIBRARY = {
    **dict.fromkeys(["DINT", "WORD", "DWORD"], int),
    **dict.fromkeys(["dint", "BOOL_TO_DINT", "WORD_TO_DINT", "DWORD_TO_DINT"], dint),
    "BOOL": bool,
    "DINT_TO_WORD": word,
    "DINT_TO_DWORD": dword,
    "WORD_TO_DWORD": word,
    "MIN": min,
    "MAX": max,
    "SHL": lambda bits, by: dword(bits << by),
    "SHR": lambda bits, by: bits >> by,
    "natural": within(0, 2**31 - 1),
    "call_block": call_block,
}


class Array(dict):
    def __setitem__(self, index, value):
        if index not in self:
            raise IndexError(index)
        super().__setitem__(index, value)


def load(source):
    """The source's types, functions and function blocks, by name."""
    names = {**LIBRARY, "Array": Array}
    exec("\n".join(Translator(source).units()), names)
    return names


def indented(lines):
    return [f"    {line}" for line in lines]


class Translator:
    def __init__(self, source):
        self.tokens = TOKEN.findall(re.sub(r"\(\*.*?\*\)", "", source, flags=re.DOTALL))[::-1]

    def take(self, *expected):
        token = self.tokens.pop()
        assert not expected or token in expected, f"{token} in place of {expected}"
        return token

    def skip(self, *choices):
        return self.take() if self.tokens[-1] in choices else None

    def units(self):
        while self.tokens:
            kind, name = self.take("TYPE", "FUNCTION", "FUNCTION_BLOCK"), self.take()
            fields, inputs = {}, []
            if kind == "TYPE":
                self.take(":"), self.take("STRUCT")
                fields = self.declarations("END_STRUCT")
                self.take(";")
            elif kind == "FUNCTION":
                self.take(":")
                fields[name] = self.initial_value()
            while section := self.skip("VAR", "VAR_INPUT", "VAR_OUTPUT", "VAR_IN_OUT"):
                self.skip("CONSTANT", "RETAIN")
                declared = self.declarations("END_VAR")
                fields |= declared
                inputs += declared if section == "VAR_INPUT" else []
            yield from (
                f"class {name}:",
                f"    __slots__ = {tuple(fields)}",
                "    def __init__(v):",
            )
            yield from (f"        v.{field} = {value}" for field, value in fields.items())
            yield from indented(["def run(v):", *self.block(f"END_{kind}")])
            self.take()
            if kind == "FUNCTION":
                yield f"def {name}({', '.join(inputs)}, fresh={name}):"
                arguments = ", ".join(f"{x}={x}" for x in inputs)
                yield f"    call_block(v := fresh(), {arguments}); return v.{name}"

    def declarations(self, end):
        fields = {}
        while not self.skip(end):
            name, _ = self.take(), self.take(":")
            fields[name] = self.initial_value()
            self.take(";")
        return fields

    def initial_value(self):
        if self.skip("ARRAY"):
            _, low, _, high, _, _, kind = (self.take() for _ in range(7))  # [low..high] OF kind
            return f"Array((i, {kind}()) for i in range({low}, {high} + 1))"
        kind = self.take()
        return self.expression() if self.skip(":=") else f"{kind}()"

    def block(self, *ends):
        lines = ["pass"]
        while self.tokens[-1] not in ends:
            lines += self.statement()
            self.take(";")
        return indented(lines)

    def statement(self):
        if self.tokens[-1] == "IF":
            lines = []
            while (keyword := self.take()) != "END_IF":
                if keyword == "ELSE":
                    lines.append("else:")
                else:
                    lines.append(f"{'if' if keyword == 'IF' else 'elif'} {self.expression()}:")
                    self.take("THEN")
                lines += self.block("ELSIF", "ELSE", "END_IF")
            return lines
        if self.skip("FOR"):
            counter, _, first = self.variable(), self.take(":="), self.expression()
            _, last = self.take("TO"), self.expression()
            step = self.expression() if self.skip("BY") else "1"
            _, body, _ = self.take("DO"), self.block("END_FOR"), self.take()
            return [f"for {counter} in range({first}, {last} + {step}, {step}):", *body]
        target = self.variable()
        if self.skip("("):
            return [f"call_block({target}, {self.arguments()})"]
        self.take(":=")
        return [f"{target} = {self.expression()}"]

    def arguments(self):
        arguments = []
        while not self.skip(")"):
            name = ""
            if self.tokens[-2] == ":=":
                name, _ = f"{self.take()}=", self.take()
            arguments.append(name + self.expression())
            self.skip(",")
        return ", ".join(arguments)

    def expression(self, level=0):
        if level == len(LEVELS):
            return self.operand()
        left = self.expression(level + 1)
        while operator := self.skip(*LEVELS[level]):
            left = OPERATORS[operator].format(left, self.expression(level + 1))
        return left

    def operand(self):
        if sign := self.skip("NOT", "-"):
            return f"({sign.lower()} {self.operand()})"
        if self.skip("("):
            return f"({self.arguments()})"
        if self.tokens[-1][0].isdigit() or self.tokens[-1] in ("TRUE", "FALSE"):
            return self.take().title().replace("16#", "0x")
        if self.tokens[-2] == "(":
            return f"{self.take()}{self.take()}{self.arguments()})"
        return self.variable()

    def variable(self):
        path = f"v.{self.take()}"
        while part := self.skip(".", "["):
            path += f".{self.take()}" if part == "." else f"[{self.expression()}{self.take(']')}"
        return path
