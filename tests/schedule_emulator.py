"""Runs a generated kernel on NumPy arrays, so that tests can hold its results against NumPy's own.

It knows only the instructions that schedules emit, and shares no code with the product. Memory operations
finish at once: whether the waits are enough is the proof's question. Any access outside an array or the
kernel's LDS fails.
"""

import re

import numpy as np

LANES = np.arange(64)
MASK = 0xFFFFFFFF
WIDTHS = {"u16": 2, "dword": 4, "b32": 4, "dwordx2": 8, "b64": 8, "dwordx4": 16, "b128": 16}
SPECIAL = {"m0": ("s", 124, 1), "vcc": ("s", 106, 2), "exec": ("s", 126, 2)}


def signed(value):
    return value - (value >> 31 << 32)


SCALAR = {
    "s_mov_b32": lambda a: a,
    "s_add_i32": lambda a, b: a + b,
    "s_sub_i32": lambda a, b: a - b,
    "s_sub_u32": lambda a, b: a - b,
    "s_mul_i32": lambda a, b: a * b,
    "s_mul_hi_u32": lambda a, b: a * b >> 32,
    "s_min_u32": min,
    "s_lshr_b32": lambda a, b: a >> b,
}
COMPARE = {
    "s_cmp_lt_i32": lambda a, b: signed(a) < signed(b),
    "s_cmp_lt_u32": lambda a, b: a < b,
    "s_cmp_ge_u32": lambda a, b: a >= b,
}
INTEGER = {
    "v_mov_b32": lambda a: a,
    "v_accvgpr_write_b32": lambda a: a,
    "v_add_u32": lambda a, b: a + b,
    "v_and_b32": lambda a, b: a & b,
    "v_xor_b32": lambda a, b: a ^ b,
    "v_lshlrev_b32": lambda a, b: b << a,
    "v_lshrrev_b32": lambda a, b: b >> a,
    "v_lshl_or_b32": lambda a, b, c: a << b | c,
    "v_mul_u32_u24": lambda a, b: (a & 0xFFFFFF) * (b & 0xFFFFFF),
}
FLOAT = {
    "v_add_f32": lambda a, b: a + b,
    "v_mul_f32": lambda a, b: a * b,
    "v_fma_f32": lambda a, b, c: a * b + c,
    "v_max_f32": np.maximum,
    "v_max3_f32": lambda a, b, c: np.maximum(np.maximum(a, b), c),
    "v_exp_f32": np.exp2,
    "v_rcp_f32": lambda a: 1 / a,
}


def elements(data, opcode, modifiers):
    """An MFMA operand's numbers. The 8- and 4-bit floats read as integers, which tests their layout."""
    if opcode.endswith("_f16"):
        return data.view(np.float16)
    if opcode.endswith("_bf16"):
        return (data.view(np.uint16).astype(np.uint32) << 16).view(np.float32)
    if opcode.endswith("_f32"):
        return data.view(np.float32)
    if "cbsz:4" in modifiers:
        return np.stack([data & 15, data >> 4], axis=-1).reshape(len(data), -1)
    return data.view(np.int8)


def parse(text):
    body = text[: text.index("s_endpgm")].splitlines()
    code, labels = [], {}
    for line in (line.split(";")[0].strip() for line in body):
        if line.endswith(":"):
            labels[line[:-1]] = len(code)
        elif line and not line.startswith("."):
            opcode, _, rest = line.partition(" ")
            *operands, last = rest.split(", ")
            last, _, modifiers = last.partition(" ")
            code.append((opcode, [operand(word) for word in (*operands, last)], modifiers))
    return code, labels


def operand(word):
    if found := re.fullmatch(r"([sva])\[?(\d+)(?::(\d+)\])?", word):
        return found[1], int(found[2]), int(found[3] or found[2]) - int(found[2]) + 1
    if re.fullmatch(r"-?(0x\w+|\d+)", word):
        return int(word, 0) & MASK
    if re.fullmatch(r"\d+\.\d+", word):
        return int(np.float32(word).view(np.uint32))
    return SPECIAL.get(word, word)


class Wave:
    def __init__(self, index, workgroup_id, memory):
        self.memory = memory
        # What the kernel has not set is NaN.
        self.files = {"s": [MASK] * 128, "v": np.full((256, 64), MASK, np.uint32)}
        self.files["a"] = self.files["v"].copy()
        self.files["s"][2:4] = workgroup_id
        self.files["v"][0] = 64 * index + LANES
        self.scc = 0

    def scalar(self, source):
        if isinstance(source, int):
            return source
        return sum(self.files["s"][source[1] + k] << 32 * k for k in range(source[2]))

    def set_scalar(self, target, value):
        self.files["s"][target[1] : target[1] + target[2]] = [
            value >> 32 * k & MASK for k in range(target[2])
        ]

    def lanes(self, source):
        if isinstance(source, str):
            return self.lanes(operand(source.removeprefix("-"))) ^ 1 << 31
        if isinstance(source, int) or source[0] == "s":
            return np.full(64, self.scalar(source), np.int64)
        return sum(self.files[source[0]][source[1] + k].astype(np.int64) << 32 * k for k in range(source[2]))

    def floats(self, source):
        return self.lanes(source).astype(np.uint32).view(np.float32)

    def bits(self, source):
        value = self.scalar(source)
        return np.array([value >> lane & 1 for lane in range(64)], bool)

    def set_bits(self, target, bits):
        self.set_scalar(target, sum(1 << int(lane) for lane in np.flatnonzero(bits & self.active)))

    @property
    def active(self):
        return np.ones(64, bool) if self.all_active else self.bits(SPECIAL["exec"])

    @property
    def all_active(self):
        return self.files["s"][126:128] == [MASK, MASK]

    def data(self, source):
        return np.ascontiguousarray(self.files[source[0]][source[1] : source[1] + source[2]].T).view(np.uint8)

    def set_data(self, target, data):
        words = np.ascontiguousarray(data).view(np.uint32).reshape(64, target[2]).T
        np.copyto(self.files[target[0]][target[1] : target[1] + target[2]], words, where=self.active)

    def set_lanes(self, target, values):
        self.set_data(
            target, np.stack([values >> 32 * k & MASK for k in range(target[2])], 1).astype(np.uint32)
        )

    def run(self, code, labels):
        """Yields at each barrier."""
        at = 0
        while at < len(code):
            opcode, operands, modifiers = code[at]
            at += 1
            if opcode == "s_barrier":
                yield
            elif opcode.startswith("s_cbranch"):
                taken = {"scc0": not self.scc, "scc1": self.scc, "execz": not self.active.any()}
                at = labels[operands[0]] if taken[opcode.split("_")[-1]] else at
            elif opcode.startswith("s_"):
                self.run_scalar(opcode, *operands)
            elif opcode.startswith("v_mfma"):
                self.run_mfma(opcode, modifiers, *operands)
            elif opcode.startswith("v_"):
                self.run_vector(opcode, modifiers, *operands)
            else:
                offset = int(found[1]) if (found := re.search(r"offset:(\d+)", modifiers)) else 0
                run = self.run_lds if opcode.startswith("ds_") else self.run_global
                run(opcode, offset, *operands)

    def run_scalar(self, opcode, target, *sources):
        if opcode in ("s_waitcnt", "s_nop", "s_setprio"):
            return
        if opcode.startswith("s_load"):
            self.set_scalar(target, self.memory.kernarg[sources[1]])
            return
        values = [self.scalar(source) for source in sources]
        if opcode in COMPARE:
            self.scc = COMPARE[opcode](self.scalar(target), *values)
        elif opcode in ("s_add_u32", "s_addc_u32"):
            total = sum(values) + (self.scc if opcode == "s_addc_u32" else 0)
            self.set_scalar(target, total)
            self.scc = total >> 32
        elif opcode == "s_cselect_b32":
            self.set_scalar(target, values[0] if self.scc else values[1])
        elif opcode == "s_and_saveexec_b64":
            self.set_scalar(target, self.scalar(SPECIAL["exec"]))
            self.set_scalar(SPECIAL["exec"], self.scalar(target) & values[0])
        elif opcode == "s_or_b64":
            self.set_scalar(target, values[0] | values[1])
        else:
            self.set_scalar(target, SCALAR[opcode](*values))

    def run_vector(self, opcode, modifiers, target, *sources):
        if opcode in INTEGER:
            self.set_lanes(target, INTEGER[opcode](*map(self.lanes, sources)))
        elif opcode in FLOAT:
            self.set_data(target, FLOAT[opcode](*map(self.floats, sources)))
        elif opcode == "v_readfirstlane_b32":
            self.set_scalar(target, int(self.lanes(sources[0])[0]))
        elif opcode == "v_cmp_gt_u32":
            self.set_bits(target, self.lanes(sources[0]) > self.lanes(sources[1]))
        elif opcode == "v_cndmask_b32":
            self.set_lanes(
                target, np.where(self.bits(sources[2]), self.lanes(sources[1]), self.lanes(sources[0]))
            )
        elif opcode in ("v_add_co_u32", "v_addc_co_u32"):
            total = self.lanes(sources[1]) + self.lanes(sources[2]) + sum(map(self.bits, sources[3:]))
            self.set_lanes(target, total)
            self.set_bits(sources[0], total > MASK)
        elif opcode == "v_mad_u64_u32":
            self.set_lanes(target, self.lanes(sources[1]) * self.lanes(sources[2]) + self.lanes(sources[3]))
        elif opcode == "v_cvt_pkrtz_f16_f32":
            self.set_data(target, np.stack([self.floats(source) for source in sources], 1).astype(np.float16))
        else:
            assert opcode == "v_fma_mix_f32"
            half = self.data(sources[0]).view(np.float16)[:, int("op_sel:[1" in modifiers)]
            self.set_data(target, half * self.floats(sources[1]) + self.floats(sources[2]))

    def run_mfma(self, opcode, modifiers, target, first, second, previous):
        size, depth = map(int, re.search(r"(\d+)x\d+x(\d+)", opcode).groups())
        left, right = (
            np.hstack(np.split(elements(self.data(each), opcode, modifiers), 64 // size)).astype(np.float32)
            for each in (first, second)
        )
        assert left.shape == (size, depth)
        register, lane = np.arange(target[2]), LANES[:, None]
        product = (left @ right.T)[register // 4 * 8 + lane // size * 4 + register % 4, lane % size]
        kind = np.int32 if "_i32_" in opcode else np.float32
        self.set_data(
            target, product.astype(kind) + (self.data(previous).view(kind) if previous else kind(0))
        )

    def run_lds(self, opcode, offset, *operands):
        if opcode == "ds_bpermute_b32":
            self.set_lanes(operands[0], self.lanes(operands[2])[(self.lanes(operands[1]) + offset) // 4 % 64])
            return
        width, writes = WIDTHS[opcode.split("_")[2]], "write" in opcode
        address = np.where(self.active, self.lanes(operands[0 if writes else 1]) + offset, 0)
        assert (address % width == 0).all()
        places = address[:, None] + np.arange(width)
        if writes:
            self.memory.lds[places[self.active]] = self.data(operands[1])[self.active]
        elif "_tr_" in opcode:
            rows = self.memory.lds[places].view(np.uint16).reshape(4, 4, 16)
            self.set_data(operands[0], rows.transpose(0, 2, 1).reshape(64, 4))
        else:
            self.set_data(operands[0], np.pad(self.memory.lds[places], ((0, 0), (0, -width % 4))))

    def run_global(self, opcode, offset, *operands):
        width = WIDTHS[opcode.split("_")[-1]]
        direct = len(operands) == (3 if opcode.startswith("buffer") else 2)
        address = self.lanes(operands[0 if direct else 1]) + offset
        if opcode.startswith("buffer"):
            descriptor = self.scalar(operands[-2])
            records = descriptor >> 64 & MASK
            assert records == 0 or (address + self.scalar(operands[-1]) + width <= records).all()
            address = address + (descriptor & 2**48 - 1) + self.scalar(operands[-1]) if records else None
        if "store" in opcode:
            self.memory.store(address, self.data(operands[0]))
            return
        data = np.zeros((64, width), np.uint8) if address is None else self.memory.load(address, width)
        if direct:
            self.memory.lds[self.scalar(SPECIAL["m0"]) + np.arange(64 * width)] = data.ravel()
        else:
            self.set_data(operands[0], data)


class Memory:
    """Argument n lives at (n + 1) << 40, less a little so that address sums carry."""

    SKEW = 64

    def __init__(self, text, arguments):
        declared = re.findall(r"\.name: (\w+), \.offset: (\d+)", text)
        assert sorted(name for name, _ in declared) == sorted(arguments)
        self.kernarg, self.arrays, self.lds = {}, {}, None
        for number, (name, offset) in enumerate(declared, 1):
            value = arguments[name]
            if isinstance(value, np.ndarray):
                self.arrays[number] = value.reshape(-1).view(np.uint8)
                value = (number << 40) - self.SKEW
            self.kernarg[int(offset)] = value

    def parts(self, address, width):
        number, place = np.divmod(address + self.SKEW, 1 << 40)
        for each in np.unique(number):
            yield self.arrays[each], number == each, place[number == each, None] + np.arange(width)

    def load(self, address, width):
        data = np.zeros((64, width), np.uint8)
        for array, lanes, places in self.parts(address, width):
            data[lanes] = array[places]
        return data

    def store(self, address, data):
        for array, lanes, places in self.parts(address, data.shape[1]):
            array[places] = data[lanes]


def launch(text, **arguments):
    """Run the grid that the kernel's header names. Arrays are changed in place."""
    code, labels = parse(text)
    across, down = map(int, re.search(r"--grid (\d+)x(\d+)", text).groups())
    for name, size in re.findall(r"--buffer (\w+)=(\d+)", text):
        assert arguments[name].nbytes == int(size), name
    threads = int(re.search(r"reqd_workgroup_size: \[(\d+)", text)[1])
    memory = Memory(text, arguments)
    for workgroup_id in np.ndindex(across, down):
        memory.lds = np.full(int(re.search(r"group_segment_fixed_size (\d+)", text)[1]), 255, np.uint8)
        waves = [Wave(index, workgroup_id, memory).run(code, labels) for index in range(threads // 64)]
        with np.errstate(all="ignore"):
            while (arrived := {next(wave, "ended") for wave in waves}) != {"ended"}:
                assert arrived == {None}, "some waves ran more barriers than others"
