"""Compile kernels to one object file. This runs as a process of its own; see `program.py`.

Numba compiles each function alone, to the one signature that its annotations give, with calls
left as bare symbols. LLVM then links and optimises the whole. So kernels may recurse in any way,
and no helper is optimised twice.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable
from pathlib import Path
from types import FunctionType
from typing import Any, cast, get_type_hints

import llvmlite.binding as llvm
import numba
from numba.core import cgutils
from numba.core.typing import templates
from numba.extending import lower_builtin

from foregone.native import lowering, primitives
from foregone.native.program import entry_points, machine, symbol


def reachable(entries: Iterable[FunctionType]) -> list[FunctionType]:
    """The entry points, and every kernel that they call."""
    kernels = list(entries)
    for kernel in kernels:
        for name in kernel.__code__.co_names:
            callee = kernel.__globals__.get(name)
            is_kernel = (
                isinstance(callee, FunctionType) and callee.__module__ != primitives.__name__
            )
            if is_kernel and callee not in kernels:
                kernels.append(cast(FunctionType, callee))
    return kernels


def declare(kernel: FunctionType) -> Any:
    """Let other kernels call this one by its symbol. Returns its signature."""
    *arguments, result = map(lowering.numba_type, get_type_hints(kernel).values())
    signature = result(*arguments)
    template = type("Typing", (templates.ConcreteTemplate,), {"cases": [signature]})
    templates.infer_global(kernel)(template)

    def call(context: Any, builder: Any, _: Any, values: Any) -> Any:
        convention = context.call_conv
        shape = convention.get_function_type(result, arguments)
        callee = cgutils.get_or_insert_function(builder.module, shape, symbol(kernel))
        status, value = convention.call_function(builder, callee, result, arguments, values)
        if numba.config.BOUNDSCHECK:  # Nothing else in a kernel can raise.
            with builder.if_then(status.is_error, likely=False):
                convention.return_status_propagate(builder, status)
        return value

    lower_builtin(kernel, *arguments)(call)
    llvm.add_symbol(symbol(kernel), 1)  # Numba links its own copy, which never runs.
    return signature


def translate(kernel: FunctionType, signature: Any) -> Any:
    """One kernel as an LLVM module."""
    bare = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    compiled = numba.njit(signature, error_model="numpy", no_rewrites=True, **bare)(kernel)
    (overload,) = compiled.overloads.values()
    text = overload.library.get_llvm_str()
    name = symbol(kernel)
    # A kernel that calls itself has declared the very symbol that it is about to be given.
    lines = (line for line in text.splitlines() if not _declares(line, name))
    return llvm.parse_assembly("\n".join(lines).replace(overload.fndesc.mangled_name, name))


def _declares(line: str, name: str) -> bool:
    return line.startswith("declare") and f"@{name}(" in line


def compile_package(package: str, lanes: int, fitted: int) -> bytes:
    lowering.options.update(lanes=lanes, fitted=fitted)
    entries = entry_points(package)
    signatures = {kernel: declare(kernel) for kernel in reachable(entries)}
    whole, *others = (translate(*pair) for pair in signatures.items())
    for module in others:
        whole.link_in(module)
    exported = set(map(symbol, entries))
    for function in whole.functions:
        if not function.is_declaration and function.name not in exported:
            function.linkage = "internal"
    target = machine()
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.loop_unrolling = False  # Lanes do that, where it pays.
    builder = llvm.create_pass_builder(target, tuning)
    builder.getModulePassManager().run(whole, builder)
    return bytes(target.emit_object(whole))


if __name__ == "__main__":
    package, lanes, fitted, output = sys.argv[1:]
    Path(output).write_bytes(compile_package(package, int(lanes), int(fitted)))
