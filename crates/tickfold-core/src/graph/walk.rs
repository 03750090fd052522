//! What depends on what.

use super::{Graph, Node, Operation};
use crate::CounterId;
use crate::order::Bits;

/// Whether a walk goes through the gates of what isn't owned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    Owned,
    Everything,
}

/// The inputs that a node reads, at any depth.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Inputs {
    None,
    One(CounterId),
    Several,
}

impl Graph {
    /// For each node up to `last`, which of the inputs that `counts` accepts it reads while the save owns what it does.
    pub fn sole_inputs(&self, counts: &dyn Fn(CounterId) -> bool, last: Node) -> Vec<Inputs> {
        let mut inputs = Vec::with_capacity(last.index() + 1);
        for node in (0..=last.0).map(Node) {
            let mut found = match self.operation(node) {
                Operation::Input(counter) if counts(counter) => Inputs::One(counter),
                _ => Inputs::None,
            };
            for operand in self.live_operands(node) {
                found = match (found, inputs[operand.index()]) {
                    (Inputs::None, other) | (other, Inputs::None) => other,
                    (one, other) => {
                        if one == other {
                            one
                        } else {
                            Inputs::Several
                        }
                    }
                };
            }
            inputs.push(found);
        }
        inputs
    }

    /// `roots` and all that they read, in order.
    pub fn behind(&self, roots: &[Node], reach: Reach) -> Vec<Node> {
        let (mut found, mut next) =
            (Bits::with_room(roots.iter().map(|root| root.0).max().unwrap_or_default()), Vec::with_capacity(64));
        next.extend(roots.iter().filter(|root| found.insert(root.0)));
        while let Some(node) = next.pop() {
            for &operand in self.reached(node, reach) {
                if found.insert(operand.0) {
                    next.push(operand);
                }
            }
        }
        found.numbers().into_iter().map(Node).collect()
    }

    #[inline(always)]
    fn reached(&self, node: Node, reach: Reach) -> &[Node] {
        if reach == Reach::Owned { self.live_operands(node) } else { self.operands(node) }
    }

    /// Those of `roots` and of all that they read which `is_source` accepts, or which read one that it does, in order.
    pub fn between(&self, is_source: &dyn Fn(CounterId) -> bool, roots: &[Node], reach: Reach) -> Vec<Node> {
        let (mut nodes, mut found) = (self.behind(roots, reach), Bits::default());
        nodes.retain(|&node| {
            let is_reached = matches!(self.operation(node), Operation::Input(counter) if is_source(counter))
                || self.reached(node, reach).iter().any(|operand| found.contains(operand.0));
            is_reached && found.insert(node.0)
        });
        nodes
    }
}
