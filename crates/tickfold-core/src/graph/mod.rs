//! What a game compiles into: every number as a node that knows its operands and its dependents.
//!
//! A node comes after its operands, so one pass in order brings any of them up to date. It visits only what a change
//! reaches, and stops where a value comes out as it was.

mod pending;
mod walk;
mod what_if;

use pending::Pending;
pub(crate) use walk::{Inputs, Reach, Scope};
pub(crate) use what_if::{Given, Until, WhatIf};

use crate::Amount;
use crate::buy::{PriceRounding, Status};
use crate::formula::Function;
use crate::game::{CounterId, OfferId, Role};
use crate::order::Bits;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Node(u32);

impl Node {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1);

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Operation {
    Constant,
    Input(CounterId),
    Call(Function),
    /// An `if` on whether an item is in the save. That changes rarely, so a shut gate hides what is behind it.
    Gate,
    /// One unit's price, from the plain price, what effects add, and what they multiply by.
    Price(PriceRounding),
    /// An offer's [`Status`], from the units or levels bought, the most of those, and its condition. Its price is an
    /// operand too, so that a change of that is [noted](Graph::restated).
    Status(OfferId),
}

impl Operation {
    /// One copy of every function, for the callers that needn't have their own.
    #[inline(never)]
    fn apply_rarely(self, count: usize, operand: &dyn Fn(usize) -> Amount) -> Amount {
        self.apply(count, operand)
    }

    #[inline(always)]
    fn apply(self, count: usize, operand: impl Fn(usize) -> Amount) -> Amount {
        match self {
            Self::Call(function) => function.apply(count, operand),
            Self::Gate => operand(if operand(0).is_zero() { 2 } else { 1 }),
            Self::Price(rounding) => rounding.unit_price(operand(0), operand(1), operand(2)),
            Self::Status(_) => Status::of(operand(0), operand(1), operand(2)),
            Self::Constant | Self::Input(_) => unreachable!("it has no operands, and so is never stale"),
        }
    }
}

const NO_EDGE: u32 = u32::MAX;

#[derive(Clone, Debug)]
struct Vertex {
    operation: Operation,
    /// Its part of `operands`.
    first: u32,
    count: u32,
    /// The latest edge that reads it.
    last_use: u32,
    is_hub: bool,
    /// The marks of the [`Scope`]s that it is in.
    scopes: u32,
    is_never_negative: bool,
    /// Whether any counter of the save lies behind it, through open or shut gates.
    reads_save: bool,
}

/// Stands beside an entry of `operands`: who reads that operand, and the edge that read it before.
#[derive(Clone, Copy, Debug)]
struct Edge {
    reader: Node,
    earlier: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Graph {
    vertices: Vec<Vertex>,
    values: Vec<Amount>,
    operands: Vec<Node>,
    edges: Vec<Edge>,
    stale: Pending,
    /// The offers whose status or price may have changed, since they were last taken out of this.
    pub restated: Bits,
}

/// All that a graph has worked out.
pub(crate) struct Values(Vec<Amount>, Pending);

impl Graph {
    /// Leaves only [`Node::ZERO`] and [`Node::ONE`].
    pub fn clear(&mut self) {
        self.vertices.clear();
        self.values.clear();
        self.operands.clear();
        self.edges.clear();
        self.stale = Pending::default();
        self.push(Operation::Constant, &[], Amount::ZERO, true);
        self.push(Operation::Constant, &[], Amount::ONE, true);
    }

    pub fn len(&self) -> usize {
        self.vertices.len()
    }

    fn push(&mut self, operation: Operation, operands: &[Node], value: Amount, is_never_negative: bool) -> Node {
        let (node, first) = (Node(self.vertices.len() as u32), self.operands.len() as u32);
        for &operand in operands {
            let earlier = std::mem::replace(&mut self.vertices[operand.index()].last_use, self.edges.len() as u32);
            self.edges.push(Edge { reader: node, earlier });
            self.operands.push(operand);
        }
        let count = operands.len() as u32;
        let reads_save = operands.iter().any(|&operand| self.reads_save(operand));
        let (last_use, is_hub, scopes) = (NO_EDGE, false, 0);
        self.vertices.push(Vertex { operation, first, count, last_use, is_hub, scopes, is_never_negative, reads_save });
        self.values.push(value);
        self.stale.make_room(self.vertices.len());
        node
    }

    pub fn constant(&mut self, value: Amount) -> Node {
        match value.as_double() {
            Some(0.0) => Node::ZERO,
            Some(1.0) => Node::ONE,
            _ => self.push(Operation::Constant, &[], value, !value.is_negative()),
        }
    }

    pub fn input(&mut self, counter: CounterId, value: Amount, role: Role) -> Node {
        let node = self.push(Operation::Input(counter), &[], value, !matches!(role, Role::Aggregate(_)));
        self.vertices[node.index()].reads_save = role != Role::Internal;
        node
    }

    #[inline(never)]
    pub fn add(&mut self, operation: Operation, operands: &[Node]) -> Node {
        use Function::{Max, Power, Product, Sum};
        // It is worked out from its operands as they stand. Any that is stale will mark it when it changes.
        let value = operation.apply_rarely(operands.len(), &|at| self.values[operands[at].index()]);
        if operands.iter().all(|&operand| self.operation(operand) == Operation::Constant) {
            return self.constant(value);
        }
        let is_safe = |operand: &Node| self.vertices[operand.index()].is_never_negative;
        let is_never_negative = match operation {
            Operation::Call(Sum | Product) | Operation::Gate => operands.iter().all(is_safe),
            Operation::Call(Max) => operands.iter().any(is_safe),
            Operation::Call(Power) => is_safe(&operands[0]),
            _ => false,
        };
        self.push(operation, operands, value, is_never_negative)
    }

    pub fn call(&mut self, function: Function, operands: &[Node]) -> Node {
        self.add(Operation::Call(function), operands)
    }

    pub fn gate(&mut self, is_in_save: Node, then: Node, otherwise: Node) -> Node {
        self.add(Operation::Gate, &[is_in_save, then, otherwise])
    }

    pub fn sum(&mut self, terms: &[Node]) -> Node {
        self.fold(Function::Sum, terms, Node::ZERO)
    }

    pub fn product(&mut self, factors: &[Node]) -> Node {
        self.fold(Function::Product, factors, Node::ONE)
    }

    /// `function` over any number of operands, of which `neutral` is the one that changes nothing.
    pub fn fold(&mut self, function: Function, operands: &[Node], neutral: Node) -> Node {
        match *operands {
            [] => neutral,
            [only] => only,
            [a, b] if a == neutral || b == neutral => {
                if a == neutral {
                    b
                } else {
                    a
                }
            }
            _ => self.call(function, operands),
        }
    }

    /// For what many items share. Counting its readers wouldn't do, as that depends on what else was compiled.
    pub fn make_hub(&mut self, node: Node) {
        self.vertices[node.index()].is_hub = true;
    }

    pub fn is_never_negative(&self, node: Node) -> bool {
        self.vertices[node.index()].is_never_negative
    }

    #[inline(always)]
    fn reads_save(&self, node: Node) -> bool {
        self.vertices[node.index()].reads_save
    }

    pub fn at_least_zero(&mut self, node: Node) -> Node {
        if self.is_never_negative(node) { node } else { self.call(Function::Max, &[node, Node::ZERO]) }
    }

    #[inline(always)]
    pub fn operation(&self, node: Node) -> Operation {
        self.vertices[node.index()].operation
    }

    #[inline(always)]
    pub fn operands(&self, node: Node) -> &[Node] {
        let Vertex { first, count, .. } = self.vertices[node.index()];
        &self.operands[first as usize..][..count as usize]
    }

    /// The operands that can change a node's value while the save owns what it does.
    #[inline(always)]
    pub fn live_operands(&self, node: Node) -> &[Node] {
        match (self.operation(node), self.operands(node)) {
            (Operation::Gate, operands) => &operands[if self.settled(operands[0]).is_zero() { 2..3 } else { 1..2 }],
            (_, operands) => operands,
        }
    }

    #[inline]
    fn each_reader(vertices: &[Vertex], edges: &[Edge], node: Node, mut visit: impl FnMut(Node)) {
        let mut edge = vertices[node.index()].last_use;
        while let Some(&Edge { reader, earlier }) = edges.get(edge as usize) {
            visit(reader);
            edge = earlier;
        }
    }

    #[inline(always)]
    pub fn set(&mut self, node: Node, value: Amount) {
        if self.values[node.index()] != value {
            self.values[node.index()] = value;
            Self::each_reader(&self.vertices, &self.edges, node, |reader| self.stale.insert(reader));
        }
    }

    #[inline]
    pub fn value(&mut self, node: Node) -> Amount {
        if self.stale.may_hold_up_to(node) {
            self.settle(node);
        }
        self.settled(node)
    }

    /// After this, each node's value is [settled](Graph::settled).
    pub fn settle_all(&mut self) {
        self.value(Node(self.len() as u32 - 1));
    }

    pub fn values(&self) -> Values {
        Values(self.values.clone(), self.stale.clone())
    }

    /// Spares working them out again, once every input is as it was. Nodes that are new since then do need that.
    pub fn recall(&mut self, Values(values, stale): Values) {
        if values.len() == self.len() {
            (self.values, self.stale) = (values, stale);
        }
    }

    /// Whether some nodes still have the values that something was worked out from.
    #[inline]
    pub fn still_has(&mut self, given: &[Given]) -> bool {
        for &(node, value) in given {
            if self.value(node) != value {
                return false;
            }
        }
        true
    }

    /// The value of an input, or of a node that comes no later than the last that was asked for.
    #[inline(always)]
    pub fn settled(&self, node: Node) -> Amount {
        self.values[node.index()]
    }

    #[inline(never)]
    fn settle(&mut self, last: Node) {
        while let Some(node) = self.stale.take_first_up_to(last) {
            let (operation, operands) = (self.operation(node), self.operands(node));
            let value = operation.apply(operands.len(), |at| self.values[operands[at].index()]);
            if let Operation::Status(offer) = operation {
                self.restated.insert(offer.0);
            }
            self.set(node, value);
        }
    }
}
