//! How much a node would move if some inputs did, without moving them.
//!
//! Changes travel as differences, never as two large totals to subtract, so +0.1 beside 1e30 is still 0.1.

use super::{Graph, Node, Operation, Pending, Scope};
use crate::Amount;
use crate::formula::Function;

/// Whether a difference keeps too few digits of what is left. A fall to 0 may have lost a term of about 1.
#[inline(never)]
fn is_steep_fall(before: Amount, after: Amount) -> bool {
    before.abs() > if after.is_zero() { Amount::ONE } else { after.abs() } * 1e6.into()
}

/// Which of a node's operands have changed.
#[derive(Clone, Copy, Debug, Default)]
enum Changed {
    #[default]
    None,
    /// Knowing which spares a long sum a look at the others.
    One(Node),
    Several,
}

/// How far a change is followed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Until {
    End,
    /// Or else as far as a [hub](Graph::make_hub) that it raises, if it gets there without branching.
    Hub,
}

/// A node, and the value that it had.
pub(crate) type Given = (Node, Amount);

/// Room to work in, kept between questions.
#[derive(Clone, Debug, Default)]
pub(crate) struct WhatIf {
    /// By node.
    changes: Vec<(Amount, Changed)>,
    moved: Vec<Node>,
    pending: Pending,
    /// All the values that the last answer rests on. Where nothing but sums and single factors change, those are few.
    pub given: Vec<Given>,
    /// The hub at which it stopped, if it did, and that one's rise.
    pub hub: Option<(Node, Amount)>,
    /// Whether it would be in proportion for any larger or smaller rises of the inputs.
    pub is_linear: bool,
    has_steep_fall: bool,
    net: Vec<(Node, Amount)>,
    saved_up: Vec<(Node, Amount)>,
}

impl WhatIf {
    /// Follows changes of some inputs through a scope, and returns about how much work that was.
    pub fn spread(&mut self, graph: &mut Graph, scope: Scope, inputs: &[(Node, Amount)], until: Until) -> usize {
        graph.value(scope.last);
        self.given.clear();
        (self.hub, self.is_linear) = (None, true);
        if inputs.iter().any(|input| input.1.is_negative() && graph.is_in(scope, input.0)) {
            self.spend(graph, scope, inputs)
        } else {
            self.follow(graph, scope, inputs, until)
        }
    }

    /// How much one node would move, and about how much work that was.
    pub fn of(&mut self, graph: &mut Graph, node: Node, inputs: &[(Node, Amount)]) -> (Amount, usize) {
        let scope = graph.scope(node);
        let work = self.spread(graph, scope, inputs, Until::End);
        (self.change(node), work)
    }

    /// The graph counts on no counter being negative, so what one lacks is taken to have been saved up first.
    #[inline(never)]
    fn spend(&mut self, graph: &mut Graph, scope: Scope, inputs: &[(Node, Amount)]) -> usize {
        let (mut net, mut saved_up) = (std::mem::take(&mut self.net), std::mem::take(&mut self.saved_up));
        net.clear();
        saved_up.clear();
        for &(input, change) in inputs {
            match net.iter_mut().find(|known| known.0 == input) {
                Some(known) => known.1 = known.1 + change,
                None => net.push((input, change)),
            }
        }
        for (input, change) in net.iter_mut().filter(|input| input.1.is_negative() && graph.is_in(scope, input.0)) {
            let held = graph.settled(*input);
            self.given.push((*input, held));
            if -*change > held {
                saved_up.push((*input, -*change - held));
                *change = -held;
            }
        }
        let mut work = 0;
        if !saved_up.is_empty() {
            work = self.follow(graph, scope, &saved_up, Until::End);
            saved_up.clear();
            saved_up.extend(self.moved.iter().map(|&node| (node, self.change(node))));
        }
        work += self.follow(graph, scope, &net, Until::End);
        for &(node, change) in &saved_up {
            self.changes[node.index()].0 = self.change(node) - change;
            self.moved.push(node);
        }
        (self.net, self.saved_up) = (net, saved_up);
        work
    }

    fn follow(&mut self, graph: &mut Graph, scope: Scope, inputs: &[(Node, Amount)], until: Until) -> usize {
        self.forget_changes();
        if self.changes.len() < graph.len() {
            self.changes.resize(graph.len(), Default::default());
            self.pending.make_room(graph.len());
        }
        for &(input, change) in inputs {
            if graph.is_in(scope, input) {
                self.announce(graph, scope, input, self.change(input) + change);
            }
        }
        let (mut operands, mut may_stop) = (0, until == Until::Hub);
        while let Some(node) = self.pending.take_first_up_to(scope.last) {
            operands += graph.operands(node).len();
            let mut change = self.change_of(graph, node);
            may_stop = may_stop && self.pending.is_empty();
            if may_stop && graph.vertices[node.index()].is_hub && change.is_positive() {
                (self.hub, change) = (Some((node, change)), Amount::ZERO);
            }
            self.announce(graph, scope, node, change);
        }
        let work = 2 + self.moved.len() / 2 + operands / 64;
        if std::mem::take(&mut self.has_steep_fall) {
            self.compare_values(graph, scope, inputs);
        }
        work
    }

    #[inline(always)]
    fn forget_changes(&mut self) {
        while let Some(node) = self.moved.pop() {
            self.changes[node.index()].0 = Amount::ZERO;
        }
    }

    /// Works the values themselves out, for a fall such as that of `1 / x` when `x` leaves 0.
    #[cold]
    fn compare_values(&mut self, graph: &mut Graph, scope: Scope, inputs: &[(Node, Amount)]) {
        let before = graph.values();
        for &(input, change) in inputs {
            graph.set(input, graph.settled(input) + change);
        }
        graph.value(scope.last);
        self.forget_changes();
        for (node, (&now, &then)) in (0..=scope.last.0).map(Node).zip(graph.values.iter().zip(&before.0)) {
            if now != then {
                self.changes[node.index()].0 = now - then;
                self.moved.push(node);
            }
        }
        graph.recall(before);
        // This rests on any value, so it is given one that never holds.
        self.given.push((Node::ZERO, Amount::ONE));
        self.hub = None;
    }

    /// Of a node that the last [`WhatIf::spread`] went as far as.
    #[inline(always)]
    pub fn change(&self, node: Node) -> Amount {
        self.changes[node.index()].0
    }

    #[inline]
    fn announce(&mut self, graph: &Graph, scope: Scope, node: Node, change: Amount) {
        self.changes[node.index()] = (change, Changed::None);
        if change.is_zero() {
            return;
        }
        self.moved.push(node);
        if node == scope.last {
            return;
        }
        Graph::each_reader(&graph.vertices, &graph.edges, node, |reader| {
            if graph.is_in(scope, reader) {
                self.pending.insert(reader);
                let changed = &mut self.changes[reader.index()].1;
                *changed = if matches!(changed, Changed::None) { Changed::One(node) } else { Changed::Several };
            }
        });
    }

    #[inline]
    fn change_of(&mut self, graph: &Graph, node: Node) -> Amount {
        let (operation, operands) = (graph.operation(node), graph.operands(node));
        let change = |operand: Node| self.changes[operand.index()].0;
        let mut read = |node: Node| {
            self.given.push((node, graph.settled(node)));
            graph.settled(node)
        };
        let only = if let Changed::One(only) = self.changes[node.index()].1 { Some(only) } else { None };
        // A modifier cuts a power's product in two, and a base of 1 must round the same way in either form.
        let is_base = |operand: Node| operand == operands[0] && graph.operation(operand) != Operation::Gate;
        // An input's change is given, and so has lost nothing.
        let falls_steeply = |operand: Node, value: Amount, more: Amount| {
            more.is_negative() != value.is_negative()
                && !graph.operands(operand).is_empty()
                && is_steep_fall(value, value + more)
        };
        match (operation, only) {
            (Operation::Call(Function::Sum), Some(only)) => change(only),
            (Operation::Call(Function::Sum), None) => {
                let mut sum = Amount::ZERO;
                for &operand in operands {
                    sum = sum + change(operand);
                }
                sum
            }
            // An effect that isn't owned multiplies by 1, and most of a long product are those.
            (Operation::Call(Function::Product), Some(only))
                if operands.len() > 2 && !is_base(only) && read(only) == 1.0 =>
            {
                read(node) * change(only)
            }
            (Operation::Call(Function::Product), Some(only)) => {
                let mut so_far = Amount::ONE;
                for &operand in operands {
                    so_far = so_far * if operand == only { change(only) } else { read(operand) };
                }
                so_far
            }
            // With 4 up by 1 and 10 up by 2, 4 × 10 is up by 1 × 12 + 4 × 2.
            (Operation::Call(Function::Product), None) => {
                let (mut product, mut so_far) = (Amount::ONE, Amount::ZERO);
                self.is_linear = false;
                for &operand in operands {
                    let (factor, more) = (read(operand), change(operand));
                    if !so_far.is_zero() {
                        so_far = so_far * (factor + more);
                    }
                    if !more.is_zero() {
                        so_far = so_far + product * more;
                        self.has_steep_fall |= falls_steeply(operand, factor, more);
                    }
                    product = product * factor;
                }
                so_far
            }
            (Operation::Gate | Operation::Call(Function::If), _) if change(operands[0]).is_zero() => {
                change(operands[if read(operands[0]).is_zero() { 2 } else { 1 }])
            }
            _ => {
                for &operand in operands {
                    self.has_steep_fall |= falls_steeply(operand, read(operand), change(operand));
                }
                let (before, first) = (graph.settled(node), change(operands[0]));
                let is_floor = operation == Operation::Call(Function::Max) && operands[1..] == [Node::ZERO];
                // A floor that a dropped modifier has left behind must make no difference, even at 0.
                self.is_linear &= is_floor && first.is_positive() && !graph.settled(operands[0]).is_negative();
                if is_floor && before.min(before + first).is_positive() {
                    return first;
                }
                let after =
                    operation.apply_rarely(operands.len(), &|at| graph.settled(operands[at]) + change(operands[at]));
                self.has_steep_fall |= is_steep_fall(before, after);
                after - before
            }
        }
    }
}
