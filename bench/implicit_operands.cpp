// Reads lines of hex bytes, and prints each instruction with the implicit operands that LLVM gives it.
#include <iostream>
#include <memory>
#include <string>

#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

int main(int, char **arguments) {
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUDisassembler();
  Triple triple("amdgcn-amd-amdhsa");
  std::string line;
  const Target *target = TargetRegistry::lookupTarget(triple, line);
  auto *registers = target->createMCRegInfo(triple);
  auto *syntax = target->createMCAsmInfo(*registers, triple, MCTargetOptions());
  auto *subtarget = target->createMCSubtargetInfo(triple, arguments[1], "");
  auto *table = target->createMCInstrInfo();
  MCContext context(triple, syntax, registers, subtarget);
  auto *disassembler = target->createMCDisassembler(*subtarget, context);
  auto *printer = target->createMCInstPrinter(triple, 0, *syntax, *table, *registers);
  while (std::getline(std::cin, line)) {
    std::string bytes = fromHex(line);
    MCInst instruction;
    uint64_t size;
    if (disassembler->getInstruction(instruction, size, arrayRefFromStringRef(bytes), 0, nulls()) !=
        MCDisassembler::Success)
      continue;
    printer->printInst(&instruction, 0, "", *subtarget, outs());
    const MCInstrDesc &description = table->get(instruction.getOpcode());
    for (auto operands : {description.implicit_uses(), description.implicit_defs()}) {
      outs() << '@';
      for (MCPhysReg operand : operands) outs() << ' ' << registers->getName(operand);
    }
    outs() << '\n';
  }
}
