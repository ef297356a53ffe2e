//! Turns blocks and branches into labels and jumps.

use super::expression::{Place, Width};
use super::flow::{Label, Statement};
use super::stack::{assignment, Stack};
use anyhow::{bail, Context, Result};
use itertools::Itertools;
use std::iter::Peekable;
use wasmparser::{BlockType, BrTable, FunctionBody, Operator};

/// A `block`, `loop` or `if`, or the function's whole body.
#[derive(Clone, Copy)]
struct Block {
    /// Where a branch to it goes: the start of a loop, the end of anything else.
    label: Label,
    is_loop: bool,
    /// Where an `if` goes when its condition is false, until that place is reached.
    otherwise: Option<Label>,
    result: Option<Width>,
    height: usize,
}

/// A function on its way to C: what is left to read, and what has been made of the rest.
pub struct Body<'a> {
    pub operators: Peekable<std::vec::IntoIter<Operator<'a>>>,
    pub stack: Stack,
    blocks: Vec<Block>,
    labels: Label,
}

impl<'a> Body<'a> {
    pub fn new(code: &FunctionBody<'a>, result: Option<Width>) -> Result<Self> {
        let operators: Vec<Operator> = code.get_operators_reader()?.into_iter().try_collect()?;
        let operators = operators.into_iter().peekable();
        let mut body = Body { operators, stack: Stack::default(), blocks: vec![], labels: 0 };
        body.open(result, false);
        Ok(body)
    }

    pub fn emit(&mut self, statement: Statement) {
        self.stack.statements.push(statement);
    }

    pub fn control(&mut self, operator: Operator) -> Result<()> {
        use Operator::{Br, BrTable, Return, Unreachable};
        let leaves = matches!(operator, Br { .. } | BrTable { .. } | Return | Unreachable);
        match operator {
            Operator::Block { blockty } => self.open(block_result(blockty)?, false),
            Operator::Loop { blockty } => self.open(block_result(blockty)?, true),
            Operator::If { blockty } => {
                let (condition, otherwise) = (self.stack.pop()?, self.new_label());
                self.open(block_result(blockty)?, false);
                self.emit(Statement::If(condition.is_zero().into(), otherwise));
                self.blocks.last_mut().context("no block")?.otherwise = Some(otherwise);
            }
            Operator::Else => {
                self.branch(0)?;
                self.start_else()?;
            }
            Operator::End => self.close(true)?,
            Operator::BrIf { relative_depth } => {
                let condition = self.stack.pop()?;
                if let Some(label) = self.plain_target(relative_depth) {
                    self.emit(Statement::If(condition.into(), label));
                } else {
                    let stay = self.new_label();
                    self.emit(Statement::If(condition.is_zero().into(), stay));
                    self.branch(relative_depth)?;
                    self.emit(Statement::Label(stay));
                }
            }
            Operator::Br { relative_depth } => self.branch(relative_depth)?,
            Operator::BrTable { targets } => self.switch(&targets)?,
            Operator::Return => self.branch(self.blocks.len() as u32 - 1)?,
            Operator::Unreachable => self.emit(Statement::Trap),
            other => {
                let name = format!("{other:?}");
                let name = name.split(' ').next().unwrap_or_default();
                bail!("the WebAssembly instruction {name} cannot be translated")
            }
        }
        if leaves {
            self.skip_dead_code()?;
        }
        Ok(())
    }

    fn open(&mut self, result: Option<Width>, is_loop: bool) {
        self.stack.settle_all();
        let (label, height) = (self.new_label(), self.stack.height());
        self.blocks.push(Block { label, is_loop, otherwise: None, result, height });
        if is_loop {
            self.emit(Statement::Label(label));
        }
    }

    fn start_else(&mut self) -> Result<()> {
        let block = self.blocks.last_mut().context("an else outside a block")?;
        self.stack.truncate(block.height);
        self.stack.statements.extend(block.otherwise.take().map(Statement::Label));
        Ok(())
    }

    fn close(&mut self, falls_through: bool) -> Result<()> {
        let end = self.new_label();
        let block = self.blocks.last_mut().context("an end too many")?;
        // Running off the end of a loop leaves it, like a branch out of a plain block.
        if std::mem::take(&mut block.is_loop) {
            block.label = end;
        }
        if falls_through {
            self.branch(0)?;
        }
        self.start_else()?;
        let Block { label, result, height, .. } = self.blocks.pop().context("no block")?;
        self.emit(Statement::Label(label));
        if let Some(width) = result.filter(|_| !self.blocks.is_empty()) {
            let slot = self.stack.variable(Place::Slot(height, width), width);
            self.stack.push(slot);
        }
        Ok(())
    }

    fn skip_dead_code(&mut self) -> Result<()> {
        let mut depth = 0;
        loop {
            match self.operators.next().context("a block has no end")? {
                Operator::Block { .. } | Operator::Loop { .. } | Operator::If { .. } => depth += 1,
                Operator::Else if depth == 0 => return self.start_else(),
                Operator::End if depth == 0 => return self.close(false),
                Operator::End => depth -= 1,
                _ => {}
            }
        }
    }

    /// The label, if a branch there is nothing but a jump.
    fn plain_target(&self, depth: u32) -> Option<Label> {
        let index = self.blocks.len() - 1 - depth as usize;
        let block = self.blocks[index];
        (block.is_loop || block.result.is_none() && index > 0).then_some(block.label)
    }

    /// Leaves the stack as it is, for the path on which a conditional branch is not taken.
    fn branch(&mut self, depth: u32) -> Result<()> {
        let index = self.blocks.len() - 1 - depth as usize;
        let Block { label, is_loop, result, height, .. } = self.blocks[index];
        let value = result.filter(|_| !is_loop).map(|_| self.stack.top().cloned()).transpose()?;
        if index == 0 {
            self.emit(Statement::Return(value.map(|value| value.text)));
            return Ok(());
        }
        if let Some(value) = value {
            let slot = self.stack.variable(Place::Slot(height, value.width), value.width);
            self.emit(Statement::Store(assignment(&slot.text, &value)));
        }
        self.emit(Statement::Goto(label));
        Ok(())
    }

    /// Each target gets a stub that branches there; `flow` removes those that only jump.
    fn switch(&mut self, table: &BrTable) -> Result<()> {
        let selector = self.stack.pop()?;
        let depths: Vec<u32> = table.targets().chain([Ok(table.default())]).try_collect()?;
        let first_stub = self.labels;
        self.labels += self.blocks.len();
        let stub = |depth: u32| first_stub + depth as Label;
        self.emit(Statement::Switch(selector.text, depths.iter().copied().map(stub).collect()));
        for depth in depths.into_iter().unique() {
            self.emit(Statement::Label(stub(depth)));
            self.branch(depth)?;
        }
        Ok(())
    }

    fn new_label(&mut self) -> Label {
        self.labels += 1;
        self.labels - 1
    }
}

fn block_result(block_type: BlockType) -> Result<Option<Width>> {
    match block_type {
        BlockType::Empty => Ok(None),
        BlockType::Type(only) => Ok(Some(only.try_into()?)),
        BlockType::FuncType(_) => bail!("a block with several values cannot be translated"),
    }
}
