//! Translates the instructions of one function into statements.

mod control;

use self::control::Block;
use super::expression::{Expression, Place, Width};
use super::flow::{self, Label, Statement};
use super::instructions::{classify, Instruction, Sign};
use super::module::{Function, Module};
use super::stack::{assignment, Stack};
use super::{declaration, Needs};
use anyhow::{bail, Result};
use itertools::Itertools;
use std::iter::Peekable;
use wasmparser::{FuncType, FunctionBody, Operator};

/// The definition in C. What it calls is added to `needs`.
pub fn translate(
    module: &Module,
    function: &Function,
    body: &FunctionBody,
    needs: &mut Needs,
) -> Result<String> {
    let mut locals: Vec<Width> =
        function.signature.params().iter().map(|&it| it.try_into()).try_collect()?;
    let parameters = locals.len() as u32;
    for group in body.get_locals_reader()? {
        let (count, value_type) = group?;
        locals.extend(std::iter::repeat_n(Width::try_from(value_type)?, count as usize));
    }
    let operators: Vec<Operator> = body.get_operators_reader()?.into_iter().try_collect()?;
    let operators = operators.into_iter().peekable();
    let stack = Stack::default();
    let mut it = Translator { module, needs, locals, operators, stack, blocks: vec![], labels: 0 };
    (0..parameters).for_each(|index| drop(it.local(index)));
    it.open(result_of(&function.signature)?, false);
    while let Some(operator) = it.operators.next() {
        it.step(operator)?;
    }

    let mut pieces = Vec::new();
    for width in [Width::W32, Width::W64] {
        let own =
            it.stack.variables.range(Place::Local(parameters)..).map(|(_, variable)| variable);
        let names = own.filter(|variable| variable.width == width).map(|variable| &variable.text);
        let list = names.map(|name| format!("{name}=0")).join(",");
        pieces.extend((!list.is_empty()).then(|| format!("U{width} {list};")));
    }
    pieces.extend(flow::write(it.stack.statements));
    let heading = declaration(&function.name, &function.signature, &[])?;
    Ok(format!("{heading} {{\n{}}}\n", flow::fill_lines(pieces)))
}

pub fn result_of(signature: &FuncType) -> Result<Option<Width>> {
    match *signature.results() {
        [] => Ok(None),
        [only] => Ok(Some(only.try_into()?)),
        _ => bail!("a function with several results cannot be translated"),
    }
}

struct Translator<'a> {
    module: &'a Module<'a>,
    needs: &'a mut Needs,
    locals: Vec<Width>,
    operators: Peekable<std::vec::IntoIter<Operator<'a>>>,
    stack: Stack,
    blocks: Vec<Block>,
    labels: Label,
}

impl Translator<'_> {
    fn step(&mut self, operator: Operator) -> Result<()> {
        match operator {
            Operator::Nop => {}
            Operator::Drop => drop(self.stack.pop()?),
            Operator::Select | Operator::TypedSelect { .. } => {
                let operands = self.stack.pop_many(3)?;
                self.stack.push(operands[2].choose(&operands[0], &operands[1]));
            }
            Operator::LocalGet { local_index } => {
                let local = self.local(local_index);
                self.stack.push(local);
            }
            Operator::LocalSet { local_index } | Operator::LocalTee { local_index } => {
                let value = self.stack.pop()?;
                self.stack.assign(Place::Local(local_index), &value);
                if matches!(operator, Operator::LocalTee { .. }) {
                    self.step(Operator::LocalGet { local_index })?;
                }
            }
            Operator::GlobalGet { global_index } => {
                let width = self.module.globals[global_index as usize].0;
                self.push_shared(format!("G{global_index}"), width, &[]);
            }
            Operator::GlobalSet { global_index } => {
                let value = self.stack.pop()?;
                self.store(match self.module.stack_pointer == Some(global_index) {
                    true => format!("STACK({});", value.text),
                    false => assignment(&format!("G{global_index}"), &value),
                });
            }
            Operator::MemorySize { .. } => self.push_shared("pages".into(), Width::W32, &[]),
            Operator::MemoryGrow { .. } => {
                let name = self.helper("grow", Width::W32);
                self.call(&name, 1, Some(Width::W32))?;
            }
            Operator::MemoryCopy { .. } | Operator::MemoryFill { .. } => {
                let operands = self.stack.pop_many(3)?;
                let (to, count) = (operands[0].address(0), &operands[2].text);
                self.store(match operator {
                    Operator::MemoryFill { .. } => {
                        format!("memset(M+{to},{},{count});", operands[1].text)
                    }
                    _ => format!("memmove(M+{to},M+{},{count});", operands[1].address(0)),
                });
            }
            Operator::Call { function_index } => self.call_directly(function_index as usize)?,
            Operator::CallIndirect { type_index, .. } => {
                let signature = &self.module.types[type_index as usize];
                self.needs.dispatchers.insert(type_index);
                let count = signature.params().len() + 1;
                self.call(&format!("T{type_index}"), count, result_of(signature)?)?;
            }
            _ => match classify(&operator) {
                Some(instruction) => self.compute(instruction)?,
                None => self.control(operator)?,
            },
        }
        Ok(())
    }

    fn compute(&mut self, instruction: Instruction) -> Result<()> {
        let value = match instruction {
            Instruction::Constant(value, width) => Expression::number(value, width),
            Instruction::Arithmetic(operator) => {
                let (left, right) = self.pop_two()?;
                left.arithmetic(operator, right)
            }
            Instruction::Divide(operator, sign) => return self.divide(operator, sign),
            Instruction::Shift(operator, sign) => {
                let (value, count) = self.pop_two()?;
                match sign {
                    Sign::Unsigned => value.shift(operator, &count.shift_count()),
                    Sign::Signed => value.signed_arithmetic(operator, &count.shift_count()),
                }
            }
            Instruction::Compare(operator, sign) => match (self.pop_two()?, sign) {
                ((left, right), Sign::Unsigned) => left.compare(operator, &right),
                ((left, right), Sign::Signed) => left.signed().compare(operator, &right.signed()),
            },
            Instruction::IsZero => self.stack.pop()?.is_zero(),
            Instruction::Helper(name, count) => {
                let operands = self.stack.pop_many(count)?;
                let width = operands[0].width;
                let text = call_text(&self.helper(name, width), &operands);
                Expression::atom(text, width, &operands.iter().collect_vec())
            }
            Instruction::Wrap => self.stack.pop()?.wrapped(),
            Instruction::Extend(bits, sign, width) => extend(self.stack.pop()?, bits, sign, width),
            Instruction::Load(argument, bits, sign, width) => {
                let base = self.stack.pop()?;
                self.push_shared(cell(&base, argument.offset, bits), width, &[&base]);
                extend(self.stack.pop()?, bits, sign, width)
            }
            Instruction::Store(argument, bits) => {
                let (base, value) = self.pop_two()?;
                let target = cell(&base, argument.offset, bits);
                // C would update a byte or half word as an `int`, which must not overflow.
                self.store(match bits {
                    32.. => assignment(&target, &value),
                    _ => format!("{target}={};", value.text),
                });
                return Ok(());
            }
        };
        self.stack.push(value);
        Ok(())
    }

    /// Only a division that cannot trap is left to C's operator.
    fn divide(&mut self, operator: &str, sign: Sign) -> Result<()> {
        let divisor = self.stack.top()?;
        if !divisor.constant.is_some_and(|value| (1..1 << 31).contains(&value)) {
            let name = if operator == "/" { "div" } else { "rem" };
            let (suffix, width) = (if sign == Sign::Signed { "s" } else { "u" }, divisor.width);
            let name = self.helper(&format!("{name}{suffix}"), width);
            return self.call(&name, 2, Some(width));
        }
        let (left, right) = self.pop_two()?;
        self.stack.push(match sign {
            Sign::Unsigned => left.arithmetic(operator, right),
            Sign::Signed => left.signed_arithmetic(operator, &right),
        });
        Ok(())
    }

    /// A call that never returns and reaches no import is a panic. Leaving it out leaves out all
    /// the code that would format its message, which nothing could print.
    fn call_directly(&mut self, index: usize) -> Result<()> {
        let never_returns = matches!(self.operators.peek(), Some(Operator::Unreachable));
        if never_returns && !self.module.reaches_an_import(index) {
            return Ok(());
        }
        self.needs.functions.insert(index);
        let Function { name, signature, .. } = &self.module.functions[index];
        self.call(name, signature.params().len(), result_of(signature)?)
    }

    fn call(&mut self, name: &str, arguments: usize, result: Option<Width>) -> Result<()> {
        let call = call_text(name, &self.stack.pop_many(arguments)?);
        self.stack.prepare_to_write(Place::Shared);
        let Some(width) = result else {
            self.emit(Statement::Call(call + ";"));
            return Ok(());
        };
        // The result goes straight to where the next instruction would put it.
        let place = match self.operators.peek() {
            Some(Operator::LocalSet { local_index } | Operator::LocalTee { local_index }) => {
                Place::Local(*local_index)
            }
            _ => Place::Slot(self.stack.height(), width),
        };
        self.stack.prepare_to_write(place);
        let variable = self.stack.variable(place, width);
        self.emit(Statement::Call(format!("{}={call};", variable.text)));
        self.stack.push(variable);
        Ok(())
    }

    fn emit(&mut self, statement: Statement) {
        self.stack.statements.push(statement);
    }

    fn store(&mut self, statement: String) {
        self.stack.prepare_to_write(Place::Shared);
        self.emit(Statement::Store(statement));
    }

    fn local(&mut self, index: u32) -> Expression {
        self.stack.variable(Place::Local(index), self.locals[index as usize])
    }

    fn push_shared(&mut self, text: String, width: Width, operands: &[&Expression]) {
        self.stack.push(Expression::atom(text, width, operands).reading(Place::Shared));
    }

    fn pop_two(&mut self) -> Result<(Expression, Expression)> {
        let right = self.stack.pop()?;
        Ok((self.stack.pop()?, right))
    }

    fn helper(&mut self, name: &str, width: Width) -> String {
        self.needs.helpers.insert((name.into(), width));
        format!("{name}{width}")
    }
}

fn extend(value: Expression, bits: u32, sign: Sign, width: Width) -> Expression {
    match sign {
        Sign::Signed => value.sign_extended(bits, width),
        Sign::Unsigned if bits < width as u32 => value.zero_extended(width),
        Sign::Unsigned => value,
    }
}

fn cell(base: &Expression, offset: u64, bits: u32) -> String {
    format!("{}({})", ["B", "H", "W", "D"][bits.ilog2() as usize - 3], base.address(offset))
}

fn call_text(name: &str, arguments: &[Expression]) -> String {
    format!("{name}({})", arguments.iter().map(|argument| &argument.text).join(","))
}
