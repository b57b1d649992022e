//! Arithmetic on groups of dice.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::chances::Chances;
use super::keep::Keep;
use super::pool::Pool;
use super::{Span, keep_odds};
use crate::budget::Budget;
use crate::{Generator, OddsError};

pub(super) const CHECKED: &str = "the dice were checked";

#[derive(Clone, PartialEq)]
pub(super) enum Expression {
    Number(i64),
    /// How many dice, and which.
    Group(Box<(Expression, Pool)>),
    /// Steps from left to right, starting from 0. A list, so that a long sum is not a deep tree.
    Chain(Box<[(Operator, Expression)]>),
    /// The sum of some of these totals, such as the highest.
    Ranked(Box<[Expression]>, Box<Keep>),
    Labelled(Box<str>, Box<Expression>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    /// By a number above 0, rounding down.
    Divide,
}

impl Operator {
    #[inline]
    pub(super) const fn apply(self, left: i64, right: i64) -> Option<i64> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div_euclid(right),
        }
    }

    pub(super) const fn allows(self, right: Span) -> bool {
        !matches!(self, Self::Divide) || right.first > 0
    }
}

impl Expression {
    /// A number is the commonest operand, and needs no call.
    #[inline]
    pub(super) fn total<G: Generator + ?Sized>(&self, rng: &mut G) -> i64 {
        match self {
            Self::Number(number) => *number,
            _ => self.compound_total(rng),
        }
    }

    fn compound_total<G: Generator + ?Sized>(&self, rng: &mut G) -> i64 {
        match self {
            Self::Number(number) => *number,
            Self::Group(group) => group.1.total(group.0.total(rng), rng),
            Self::Chain(steps) => steps.iter().fold(0, |left, (operator, right)| {
                operator.apply(left, right.total(rng)).expect(CHECKED)
            }),
            Self::Ranked(members, keep) => keep.total(members.iter().map(|it| it.total(rng))),
            Self::Labelled(_, inner) => inner.total(rng),
        }
    }

    pub(super) fn any_pool(&self, test: fn(&Pool) -> bool) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Group(group) => test(&group.1) || group.0.any_pool(test),
            Self::Chain(steps) => steps.iter().any(|step| step.1.any_pool(test)),
            Self::Ranked(members, _) => members.iter().any(|member| member.any_pool(test)),
            Self::Labelled(_, inner) => inner.any_pool(test),
        }
    }

    /// The terms of a sum, other than plain numbers, and whether each is subtracted.
    pub(super) fn terms(&self, is_negative: bool) -> Vec<(bool, &Self)> {
        let is_sign = |operator| matches!(operator, Operator::Add | Operator::Subtract);
        match self {
            Self::Number(_) => Vec::new(),
            Self::Chain(steps) if steps.iter().all(|step| is_sign(step.0)) => steps
                .iter()
                .flat_map(|(sign, term)| term.terms(is_negative != (*sign == Operator::Subtract)))
                .collect(),
            Self::Labelled(_, inner) => inner.terms(is_negative),
            _ => vec![(is_negative, self)],
        }
    }

    /// The one group and its fixed count, if all else is numbers that are added to it.
    pub(super) fn only_group(&self) -> Option<(i64, &Pool)> {
        match self.terms(false)[..] {
            [(false, Self::Group(group))] => match &**group {
                (Self::Number(count), pool) => Some((*count, pool)),
                _ => None,
            },
            _ => None,
        }
    }

    pub(super) fn mean(&self, budget: &mut Budget) -> Result<f64, OddsError> {
        let steps = match self {
            Self::Number(number) => return Ok(*number as f64),
            Self::Group(group) => return group.1.mean(&group.0.chances(budget)?, budget),
            Self::Ranked(..) => return Ok(self.chances(budget)?.mean()),
            Self::Labelled(_, inner) => return inner.mean(budget),
            Self::Chain(steps) => steps,
        };
        // The operands are independent, so only a division needs more than their means.
        let last_division = steps.iter().rposition(|step| step.0 == Operator::Divide);
        let (divided, rest) = steps.split_at(last_division.map_or(0, |place| place + 1));
        let mut mean = chain_chances(divided, budget)?.mean();
        for (operator, operand) in rest {
            let operand = operand.mean(budget)?;
            mean = match operator {
                Operator::Add => mean + operand,
                Operator::Subtract => mean - operand,
                Operator::Multiply | Operator::Divide => mean * operand,
            };
        }
        Ok(mean)
    }

    pub(super) fn chances(&self, budget: &mut Budget) -> Result<Chances, OddsError> {
        match self {
            Self::Number(number) => Ok(Chances::certain(*number)),
            Self::Group(group) => group.1.chances(&group.0.chances(budget)?, budget),
            Self::Ranked(members, keep) => {
                let odds = members.iter().map(|member| member.chances(budget));
                let odds = odds.collect::<Result<Vec<_>, _>>()?;
                let kinds = Vec::from_iter(odds.iter().map(|odds| (odds, 1)));
                keep_odds::kept(&kinds, keep.ranks(members.len()), budget)
            }
            Self::Labelled(_, inner) => inner.chances(budget),
            Self::Chain(steps) => chain_chances(steps, budget),
        }
    }
}

fn chain_chances(
    steps: &[(Operator, Expression)],
    budget: &mut Budget,
) -> Result<Chances, OddsError> {
    steps.iter().try_fold(Chances::certain(0), |totals, (operator, operand)| {
        let operand = operand.chances(budget)?;
        match operator {
            Operator::Add => totals.add(&operand, budget),
            _ => totals.combine(&operand, |left, right| operator.apply(left, right), budget),
        }
    })
}
