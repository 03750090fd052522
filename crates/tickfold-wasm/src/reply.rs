//! How results and refusals go back to JavaScript.

use std::cell::RefCell;

use js_sys::{Function, Number};
use serde::Serialize;
use tickfold_core::{Error, Problem};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub type Reply<T> = Result<T, Refused>;

/// Becomes an exception only after the export has returned, so that nothing leaks.
#[derive(Debug)]
pub struct Refused(Error);

thread_local! {
    static MAKE_ERROR: RefCell<Option<Function>> = const { RefCell::new(None) };
    static NUMBERS: RefCell<Vec<f64>> = const { RefCell::new(Vec::new()) };
}

/// Sets what turns a problem into the exception to throw. Until then the problem itself is thrown.
#[wasm_bindgen(js_name = useErrors)]
pub fn use_errors(#[wasm_bindgen(unchecked_param_type = "(problem: Problem) => Error")] make_error: Function) {
    MAKE_ERROR.set(Some(make_error));
}

impl From<Error> for Refused {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Refused> for JsValue {
    fn from(Refused(error): Refused) -> Self {
        let problem = to_js(&problem(&error)).into();
        match MAKE_ERROR.with_borrow(Clone::clone) {
            Some(make_error) => make_error.call1(&Self::UNDEFINED, &problem).unwrap_or(problem),
            None => problem,
        }
    }
}

pub fn problem(error: &Error) -> Problem {
    error.to_problem(|number| Number::from(number).to_string_with_radix(10).map(String::from).unwrap_or_default())
}

/// Our results hold no map and no 64-bit integer, which are all that the serializer can refuse.
pub fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::from_rust(value).unwrap_or_else(|_| Ts::new_unchecked(JsValue::UNDEFINED))
}

/// The address of a length, which that many numbers follow. They stay until the next export that returns some.
pub type Numbers = *const f64;

/// Returns numbers in place. A `Vec` would arrive as a new typed array, which takes longer to make than a whole game
/// takes to evaluate.
pub fn numbers(fill: impl FnOnce(&mut Vec<f64>)) -> Numbers {
    NUMBERS.with_borrow_mut(|numbers| {
        numbers.clear();
        numbers.push(0.0);
        fill(numbers);
        numbers[0] = (numbers.len() - 1) as f64;
        numbers.as_ptr()
    })
}

pub fn positions(positions: &[usize]) -> Numbers {
    numbers(|numbers| numbers.extend(positions.iter().map(|&position| position as f64)))
}

/// The numbers that were last returned, for callers that are in Rust.
pub fn last_numbers() -> Vec<f64> {
    NUMBERS.with_borrow(|numbers| numbers[1..].to_vec())
}
