//! How much a node would move if some inputs did, without moving them.
//!
//! Changes travel as differences, never as two large totals to subtract, so +0.1 beside 1e30 is still 0.1.

use super::{Graph, Node, Operation, Pending};
use crate::Amount;
use crate::formula::Function;

/// Which of a node's operands have changed.
#[derive(Clone, Copy, Debug, Default)]
enum Changed {
    #[default]
    None,
    /// Knowing which spares a long sum a look at the others.
    One(Node),
    Several,
}

/// Room to work in, kept between questions.
#[derive(Clone, Debug, Default)]
pub(crate) struct WhatIf {
    /// By node.
    changes: Vec<(Amount, Changed)>,
    moved: Vec<Node>,
    pending: Pending,
}

impl WhatIf {
    /// Follows changes of some inputs as far as the node `last`, and returns about how much work that was.
    pub fn spread(&mut self, graph: &mut Graph, last: Node, inputs: &[(Node, Amount)]) -> usize {
        graph.value(last);
        while let Some(node) = self.moved.pop() {
            self.changes[node.index()].0 = Amount::ZERO;
        }
        if self.changes.len() < graph.len() {
            self.changes.resize(graph.len(), Default::default());
            self.pending.make_room(graph.len());
        }
        for &(input, change) in inputs {
            self.announce(graph, last, input, self.change(input) + change);
        }
        let mut operands = 0;
        while let Some(node) = self.pending.take_first_up_to(last) {
            operands += graph.operands(node).len();
            let change = self.change_of(graph, node);
            self.announce(graph, last, node, change);
        }
        2 + self.moved.len() / 2 + operands / 64
    }

    /// Of a node that the last [`WhatIf::spread`] went as far as.
    #[inline(always)]
    pub fn change(&self, node: Node) -> Amount {
        self.changes[node.index()].0
    }

    #[inline]
    fn announce(&mut self, graph: &Graph, root: Node, node: Node, change: Amount) {
        self.changes[node.index()] = (change, Changed::None);
        if change.is_zero() {
            return;
        }
        self.moved.push(node);
        Graph::each_reader(&graph.vertices, &graph.edges, node, |reader| {
            if reader <= root {
                self.pending.insert(reader);
                let changed = &mut self.changes[reader.index()].1;
                *changed = if matches!(changed, Changed::None) { Changed::One(node) } else { Changed::Several };
            }
        });
    }

    #[inline]
    fn change_of(&self, graph: &Graph, node: Node) -> Amount {
        let (operation, operands, before) = (graph.operation(node), graph.operands(node), graph.settled(node));
        let change = |operand: Node| self.changes[operand.index()].0;
        let only = if let Changed::One(only) = self.changes[node.index()].1 { Some(only) } else { None };
        match operation {
            Operation::Call(Function::Sum) => only.map_or_else(|| operands.iter().copied().map(change).sum(), change),
            // An effect that isn't owned multiplies by 1, and most of a long product are those.
            Operation::Call(Function::Product) if only.is_some_and(|only| graph.settled(only) == 1.0) => {
                before * change(only.unwrap_or(node))
            }
            // With 4 up by 1 and 10 up by 2, 4 × 10 is up by 1 × 12 + 4 × 2.
            Operation::Call(Function::Product) => {
                let (mut product, mut so_far) = (graph.settled(operands[0]), change(operands[0]));
                for &operand in &operands[1..] {
                    let (factor, more) = (graph.settled(operand), change(operand));
                    if factor.as_double() == Some(1.0) && more.is_zero() {
                        continue;
                    }
                    if !more.is_zero() {
                        so_far = so_far * (factor + more) + product * more;
                    } else if !so_far.is_zero() {
                        so_far = so_far * factor;
                    }
                    product = product * factor;
                }
                so_far
            }
            Operation::Gate | Operation::Call(Function::If) if change(operands[0]).is_zero() => {
                change(operands[if graph.settled(operands[0]).is_zero() { 2 } else { 1 }])
            }
            Operation::Call(Function::Max)
                if operands[1..] == [Node::ZERO] && before.min(before + change(operands[0])).is_positive() =>
            {
                change(operands[0])
            }
            _ => {
                operation.apply_rarely(operands.len(), &|at| graph.settled(operands[at]) + change(operands[at]))
                    - before
            }
        }
    }
}
