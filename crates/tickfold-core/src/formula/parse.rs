//! Turns text into tokens. The grammar never backtracks over a token, so each is written out as it is recognised.

use std::sync::Arc;

use strum::VariantNames;
use winnow::Parser as _;
use winnow::ascii::{digit0, digit1};
use winnow::combinator::{alt, delimited, opt, preceded, repeat};
use winnow::error::{EmptyError, ParserError};
use winnow::token::{any, none_of, one_of, take_while};

use super::{Flaw, Function, Measure, Reference, Token};
use crate::{Amount, ErrorCode, limits, name};

type Lexed<T> = Result<T, EmptyError>;

/// The operators that join two operands from the left, loosest first. `not` binds just after `and`.
const LEVELS: [&[&str]; 5] = [&["or"], &["and"], &["<", "<=", ">", ">=", "==", "!="], &["+", "-"], &["*", "/"]];
const COMPARISONS: usize = 2;

/// Any character outside ASCII may stand in a name, but for spaces and the signs that a word processor puts in.
fn is_letter(letter: char) -> bool {
    let is_sign = matches!(letter, '×' | '÷' | '²' | '³' | '·' | '\u{2000}'..='\u{22ff}' | '\u{feff}');
    letter.is_ascii_alphabetic() || letter == '_' || !(letter.is_ascii() || letter.is_whitespace() || is_sign)
}

fn word<'a>(input: &mut &'a str) -> Lexed<&'a str> {
    (one_of(is_letter), take_while(0.., |c: char| is_letter(c) || c.is_ascii_digit())).take().parse_next(input)
}

fn number<'a>(input: &mut &'a str) -> Lexed<&'a str> {
    let digits = alt(((digit1, opt(('.', digit0))).void(), ('.', digit1).void()));
    (digits, opt((one_of(['e', 'E']), opt(one_of(['+', '-'])), digit1))).take().parse_next(input)
}

fn quoted(input: &mut &str) -> Lexed<String> {
    let quote = input.chars().next().ok_or_else(|| EmptyError::from_input(input))?;
    let letters = repeat(0.., alt((preceded('\\', any), none_of([quote, '\\']))));
    delimited(one_of(['\'', '"']), letters, quote).parse_next(input)
}

/// A word, or a sign as another language might spell it, so that an error can name the whole of it.
fn symbol<'a>(input: &mut &'a str) -> Lexed<&'a str> {
    let long = alt(("===", "!==", "**", "&&", "||", "=>", "=<", (one_of(['<', '>', '=', '!']), '=').take()));
    alt((word, long, any.take())).parse_next(input)
}

fn likely_meant(symbol: &str) -> Option<&'static str> {
    Some(match symbol {
        "**" | "²" | "³" => "write ^ for a power",
        "&&" | "&" | "AND" => "write and",
        "||" | "|" | "OR" => "write or",
        "!" => "write not",
        "=" | "===" => "write == to compare",
        "!==" | "≠" => "write !=",
        "=>" | "≥" => "write >=",
        "=<" | "≤" => "write <=",
        "×" | "·" => "write *",
        "÷" => "write /",
        "−" | "–" => "write -",
        "%" => "write mod(a, b) for a remainder, or 0.05 for 5%",
        "?" => "write if(test, a, b)",
        "‘" | "’" | "“" | "”" => "write straight quotes",
        "." => "write a function by its name alone, and quote a name that has a dot",
        _ => return None,
    })
}

struct Parser<'a> {
    /// What is still to be read, from the start of a token.
    rest: &'a str,
    column: u32,
    depth: usize,
    tokens: Vec<Token>,
}

impl<'a> Parser<'a> {
    fn take<T>(&mut self, lexer: fn(&mut &'a str) -> Lexed<T>) -> Option<T> {
        let mut rest = self.rest;
        let found = lexer(&mut rest).ok()?;
        self.skip_to(rest);
        Some(found)
    }

    fn skip_to(&mut self, rest: &'a str) {
        let rest = rest.trim_start();
        self.column += self.rest[..self.rest.len() - rest.len()].chars().count() as u32;
        self.rest = rest;
    }

    fn peek(&self) -> &'a str {
        symbol(&mut { self.rest }).unwrap_or_default()
    }

    fn eat(&mut self, wanted: &str) -> bool {
        self.peek() == wanted && self.take(symbol).is_some()
    }

    fn flaw<T>(column: u32, complaint: String) -> Result<T, Flaw> {
        Err(Flaw { code: ErrorCode::InvalidFormula, column, complaint })
    }

    fn expected<T>(&self, what: &str, otherwise: &str) -> Result<T, Flaw> {
        let found = if self.rest.is_empty() { "the end".to_owned() } else { format!("\"{}\"", self.peek()) };
        let fix = likely_meant(self.peek()).unwrap_or(otherwise);
        Self::flaw(self.column, format!("{found} stands where {what} should, so {fix}"))
    }

    /// For where an operand is over, and neither an operator nor `what` follows.
    fn unjoined<T>(&self, what: &str) -> Result<T, Flaw> {
        let fix = match self.peek() {
            "" => "close the bracket",
            ")" => "check the brackets",
            "," => "write numbers without commas, as in 1000.5",
            _ => "write * to multiply, or quote a name that has spaces",
        };
        self.expected(what, fix)
    }

    fn nested(&mut self, parse: impl FnOnce(&mut Self) -> Result<(), Flaw>) -> Result<(), Flaw> {
        if self.depth == limits::FORMULA_DEPTH {
            let complaint = format!("it nests more than {} deep, so move a part into a stat", limits::FORMULA_DEPTH);
            return Err(Flaw { code: ErrorCode::LimitExceeded, column: self.column, complaint });
        }
        self.depth += 1;
        parse(self)?;
        self.depth -= 1;
        Ok(())
    }

    fn operators(&mut self, level: usize) -> Result<(), Flaw> {
        let Some(operators) = LEVELS.get(level) else { return self.signed() };
        if level == COMPARISONS && self.eat("not") {
            self.nested(|parser| parser.operators(level))?;
            self.tokens.push(Token::Call(Function::Not, 1));
            return Ok(());
        }
        self.operators(level + 1)?;
        let mut is_joined = false;
        while let Some(function) = operators.contains(&self.peek()).then(|| self.peek().parse().ok()).flatten() {
            if level == COMPARISONS && is_joined {
                return Self::flaw(self.column, "comparisons don't chain, so write a < b and b < c".to_owned());
            }
            self.take(symbol);
            self.operators(level + 1)?;
            self.tokens.push(Token::Call(function, 2));
            is_joined = true;
        }
        Ok(())
    }

    fn signed(&mut self) -> Result<(), Flaw> {
        if self.eat("-") {
            self.tokens.push(Token::Number(Amount::ZERO));
            self.nested(Self::signed)?;
            self.tokens.push(Token::Call(Function::Difference, 2));
            return Ok(());
        }
        self.operand()?;
        if self.eat("^") {
            self.nested(Self::signed)?;
            self.tokens.push(Token::Call(Function::Power, 2));
        }
        Ok(())
    }

    fn operand(&mut self) -> Result<(), Flaw> {
        let column = self.column;
        if let Some(digits) = self.take(number) {
            let number = Amount::from_text(digits);
            if !number.is_finite() {
                return Err(Flaw { code: number.error_code(), column, complaint: format!("the number is {number}") });
            }
            self.tokens.push(Token::Number(number));
            return Ok(());
        }
        if self.eat("(") {
            self.nested(|parser| parser.operators(0))?;
            return self.close();
        }
        let is_word = word(&mut { self.rest }).is_ok();
        let name = self.name("a number or a name")?;
        if is_word && self.eat("(") {
            return self.nested(|parser| parser.call(&name, column));
        }
        let reference = |name| Token::Reference(Arc::new(Reference { measure: Measure::Owned, name, column }));
        self.tokens.push(if is_word && name == "n" { Token::N } else { reference(name) });
        Ok(())
    }

    fn name(&mut self, what: &str) -> Result<String, Flaw> {
        match self.peek() {
            "'" | "\"" => self.take(quoted).map_or_else(|| Self::flaw(self.column, "close the quote".to_owned()), Ok),
            "and" | "or" | "not" => self.expected(what, "add brackets, or quote it if it is a name"),
            _ => self.take(word).map_or_else(|| self.expected(what, "add one"), |word| Ok(word.to_owned())),
        }
    }

    fn close(&mut self) -> Result<(), Flaw> {
        if self.eat(")") { Ok(()) } else { self.unjoined("\")\"") }
    }

    /// From after the opening bracket.
    fn call(&mut self, callee: &str, column: u32) -> Result<(), Flaw> {
        if let Ok(measure) = callee.parse() {
            let column = self.column;
            let name = self.name("a name")?;
            if measure == Measure::Stat {
                if !self.eat(",") {
                    return self.expected("\",\"", "write stat(name, base)");
                }
                self.operators(0)?;
            }
            self.tokens.push(Token::Reference(Arc::new(Reference { measure, name, column })));
            return if self.eat(")") {
                Ok(())
            } else {
                self.expected("\")\"", "give one name, quoted if it has spaces")
            };
        }
        let Ok(function) = callee.parse::<Function>() else { return Self::flaw(column, unknown_function(callee)) };
        let mut count = 0;
        while count == 0 || self.eat(",") {
            self.operators(0)?;
            count += 1;
        }
        self.close()?;
        if !function.arity().contains(&count) {
            let wanted = function.arity().start().to_string();
            return Self::flaw(column, format!("the number of arguments to {callee} must be {wanted}, but is {count}"));
        }
        self.tokens.push(Token::Call(function, count));
        Ok(())
    }
}

fn unknown_function(callee: &str) -> String {
    let known = &mut Function::VARIANTS.iter().chain(Measure::VARIANTS).copied();
    let fix = match callee {
        "pow" => "a ^ b",
        "log" => "ln or log10",
        _ => name::nearest(callee, known).map_or("* before the bracket to multiply", |(nearest, _)| nearest),
    };
    format!("there is no function \"{callee}\", so write {fix}")
}

pub(super) fn parse(text: &str) -> Result<Vec<Token>, Flaw> {
    if text.chars().nth(limits::FORMULA_LENGTH).is_some() {
        let complaint = format!("it is over {} characters long, so move a part into a stat", limits::FORMULA_LENGTH);
        return Err(Flaw { code: ErrorCode::LimitExceeded, column: limits::FORMULA_LENGTH as u32 + 1, complaint });
    }
    let mut parser = Parser { rest: text, column: 1, depth: 0, tokens: Vec::new() };
    parser.skip_to(text);
    parser.operators(0)?;
    if parser.rest.is_empty() { Ok(parser.tokens) } else { parser.unjoined("an operator") }
}
