//! The flags that a pasted problem may need. They change verdicts, so they are only suggested.

use super::Additions;
use crate::import::function::Interface;

impl Additions {
    /// A note for each flag that these additions lack, to be given to `command`.
    pub(crate) fn advice(
        &self,
        interface: &Interface,
        says_any_order: bool,
        command: &str,
    ) -> Vec<String> {
        let mut advice = Vec::new();
        if says_any_order && self.rules.any_order.is_none() {
            advice.push(format!("the statement says \"any order\"; if that is about the answer, allow it (`every-depth` frees inner lists too):\n  {command} --any-order outer"));
        }
        // LeetCode names a class `Solution` only if its answers are random.
        let is_random = matches!(interface, Interface::Class(class)
            if class.name == "Solution" || class.to_string().contains("random"));
        if is_random && !self.checker {
            advice.push(format!("its answers look random, so a right one may differ from the examples; a checker can judge them:\n  {command} --checker --check-rows"));
        }
        advice
    }
}
