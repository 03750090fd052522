//! Random formulas as trees. The engine gets their text, and the naive evaluator the tree.

use std::fmt::{self, Display};

use proptest::prelude::*;
use proptest::sample::select;

use crate::arbitrary::quarters;

#[derive(Clone, Debug)]
pub enum Tree {
    Number(f64),
    N,
    /// A function of a name, such as `bought`, or `""` for the name alone.
    Read(&'static str, &'static str),
    Stat(&'static str, Box<Tree>),
    /// An operator or a function.
    Call(&'static str, Vec<Tree>),
}

const UNARY: &[&str] = &["floor", "ceil", "round", "abs", "sqrt", "cbrt", "ln", "log10", "exp", "not", "-"];
const ARITHMETIC: &[&str] = &["+", "-", "*", "/"];
const BINARY: &[&str] = &["^", "mod", "min", "max", "<", "<=", ">", ">=", "==", "!=", "and", "or"];
const TERNARY: &[&str] = &["if", "softcap", "min", "max"];
const ATOM: u8 = 8;

impl Tree {
    pub fn uses_n(&self) -> bool {
        match self {
            Self::N => true,
            Self::Stat(_, base) => base.uses_n(),
            Self::Call(_, arguments) => arguments.iter().any(Self::uses_n),
            _ => false,
        }
    }

    /// How tightly it binds, by the reference's table.
    fn binding(&self) -> u8 {
        let Self::Call(name, arguments) = self else { return ATOM };
        match (*name, arguments.len()) {
            ("or", _) => 0,
            ("and", _) => 1,
            ("not", _) => 2,
            ("<" | "<=" | ">" | ">=" | "==" | "!=", _) => 3,
            ("+" | "-", 2) => 4,
            ("*" | "/", _) => 5,
            ("-", _) => 6,
            ("^", _) => 7,
            _ => ATOM,
        }
    }

    /// With brackets only where they are needed, so that the parser's precedence is tested too.
    fn operand(&self, least: u8) -> String {
        if self.binding() < least { format!("({self})") } else { self.to_string() }
    }
}

impl Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spelled = |name: &str| if name.contains(' ') { format!("'{name}'") } else { name.to_owned() };
        let binding = self.binding();
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::N => write!(f, "n"),
            Self::Read("", name) => write!(f, "{}", spelled(name)),
            Self::Read(measure, name) => write!(f, "{measure}({})", spelled(name)),
            Self::Stat(name, base) => write!(f, "stat({name}, {base})"),
            Self::Call(name, arguments) => match &arguments[..] {
                [only] if binding < ATOM => write!(f, "{name} {}", only.operand(binding)),
                [base, power] if *name == "^" => write!(f, "{} ^ {}", base.operand(ATOM), power.operand(6)),
                [a, b] if binding < ATOM => {
                    write!(f, "{} {name} {}", a.operand(binding + u8::from(binding == 3)), b.operand(binding + 1))
                }
                _ => write!(f, "{name}({})", Vec::from_iter(arguments.iter().map(Self::to_string)).join(", ")),
            },
        }
    }
}

/// Formulas that read `reads` and `stats`, and nothing else.
pub fn tree(reads: Vec<(&'static str, &'static str)>, stats: &'static [&'static str]) -> BoxedStrategy<Tree> {
    let leaf = prop_oneof![
        3 => quarters(0..20).prop_map(Tree::Number),
        1 => Just(Tree::N),
        4 => select(reads).prop_map(|(measure, name)| Tree::Read(measure, name)),
    ];
    leaf.prop_recursive(3, 10, 2, move |inner| {
        let call = |names: &'static [&'static str], count: usize| {
            (select(names), prop::collection::vec(inner.clone(), count)).prop_map(|(name, all)| Tree::Call(name, all))
        };
        let stat = (any::<usize>(), inner.clone()).prop_map(move |(at, base)| match stats {
            [] => base,
            _ => Tree::Stat(stats[at % stats.len()], base.into()),
        });
        prop_oneof![3 => call(UNARY, 1), 4 => call(ARITHMETIC, 2), 3 => call(BINARY, 2), 1 => call(TERNARY, 3), 2 => stat]
    })
    .boxed()
}
