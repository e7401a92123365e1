#include "core/encoder/product.h"

#include "core/encoder/precision.h"

#include <array>
#include <map>
#include <omp.h>
#include <oneapi/dnnl/dnnl.hpp>

namespace traitmark {
namespace {

using Layout = dnnl::memory::desc;

const dnnl::engine& engine()
{
    static const dnnl::engine cpu(dnnl::engine::kind::cpu, 0);
    return cpu;
}

dnnl::memory::data_type typeOf(Element type)
{
    using enum dnnl::memory::data_type;
    return std::array{f32, bf16, s32, s8, u8}[static_cast<std::size_t>(type)];
}

Layout layoutOf(const Matrix& m)
{
    using Dims = dnnl::memory::dims;
    const Dims strides = m.transposed ? Dims{1, m.stride} : Dims{m.stride, 1};
    return {{m.rows, m.columns}, typeOf(m.type), strides};
}

dnnl::matmul::primitive_desc plan(const Matrix& a, const Layout& b, const Matrix& c)
{
    // oneDNN divides its sums by the threads that it may use; one thread keeps results the same.
    omp_set_num_threads(1);
    dnnl::primitive_attr attributes;
    attributes.set_scratchpad_mode(dnnl::scratchpad_mode::user);
    return {engine(), layoutOf(a), b, layoutOf(c), attributes};
}

struct Product {
    dnnl::matmul primitive;
    std::unordered_map<int, dnnl::memory> arguments;
    std::int64_t scratchBytes = 0;
    std::string kernel;
};

/// What one thread needs to multiply without allocating or locking.
struct Workshop {
    dnnl::stream stream{engine()};
    std::map<std::array<std::int64_t, 11>, Product> products;
    MatrixBuffer scratch;
};

Workshop& workshop()
{
    thread_local Workshop own;
    return own;
}

Product makeProduct(const Matrix& a, const Layout& b, const Matrix& c)
{
    const auto planned = plan(a, b, c);
    const auto slot = [](const Layout& layout) { return dnnl::memory(layout, engine(), nullptr); };
    return {dnnl::matmul(planned),
            {{DNNL_ARG_SRC, slot(planned.src_desc())},
             {DNNL_ARG_WEIGHTS, slot(b)},
             {DNNL_ARG_DST, slot(planned.dst_desc())},
             {DNNL_ARG_SCRATCHPAD, slot(planned.scratchpad_desc())}},
            static_cast<std::int64_t>(planned.scratchpad_desc().get_size()),
            planned.impl_info_str()};
}

/// A packed `b` has a stride of 0, and its layout in `packed`.
void run(const Matrix& a, const Matrix& b, const Layout* packed, const Matrix& c)
{
    Workshop& shop = workshop();
    const std::array<std::int64_t, 11> key{a.rows,
                                           a.columns,
                                           c.columns,
                                           a.stride,
                                           b.stride,
                                           c.stride,
                                           a.transposed,
                                           b.transposed,
                                           static_cast<int>(a.type),
                                           static_cast<int>(b.type),
                                           static_cast<int>(c.type)};
    auto found = shop.products.find(key);
    if (found == shop.products.end())
        found = shop.products.emplace(key, makeProduct(a, packed ? *packed : layoutOf(b), c)).first;
    Product& product = found->second;
    product.arguments[DNNL_ARG_SRC].set_data_handle(a.data);
    product.arguments[DNNL_ARG_WEIGHTS].set_data_handle(b.data);
    product.arguments[DNNL_ARG_DST].set_data_handle(c.data);
    product.arguments[DNNL_ARG_SCRATCHPAD].set_data_handle(
        shop.scratch.shape(Element::UInt8, 1, product.scratchBytes).data);
    product.primitive.execute(shop.stream, product.arguments);
    shop.stream.wait();
}

bool mayUse(dnnl::cpu_isa isa)
{
    const auto bits = static_cast<unsigned>(isa);
    return (static_cast<unsigned>(dnnl::get_effective_cpu_isa()) & bits) == bits;
}

} // namespace

Processor Processor::current()
{
    using enum dnnl::cpu_isa;
    return {.int8 = mayUse(avx2),
            .vnni = mayUse(avx2_vnni) || mayUse(avx512_core_vnni),
            .bf16 = mayUse(avx512_core_bf16)};
}

void multiply(const Matrix& a, const Matrix& b, const Matrix& c)
{
    static const bool avx2Only = mayUse(dnnl::cpu_isa::avx2) && !mayUse(dnnl::cpu_isa::avx512_core);
    if (a.type != Element::Float || !avx2Only) {
        run(a, b, nullptr, c);
        return;
    }
    // Here oneDNN's sgemm is faster than its matmul, unless one side is packed.
    omp_set_num_threads(1);
    dnnl::error::wrap_c_api(dnnl_sgemm(a.transposed ? 'T' : 'N', b.transposed ? 'T' : 'N', a.rows,
                                       c.columns, a.columns, 1, a.row<float>(0), a.stride,
                                       b.row<float>(0), b.stride, 0, c.row<float>(0), c.stride),
                            "could not multiply");
}

struct PackedMatrix::Memory {
    Layout layout;
    MatrixBuffer buffer;
    Matrix view;
};

PackedMatrix::PackedMatrix(const Matrix& b)
{
    constexpr std::int64_t usualRows = 128;
    const bool bytes = b.type == Element::Int8;
    const Matrix a{nullptr, bytes ? Element::UInt8 : b.type, usualRows, b.rows, b.rows};
    const Matrix c{nullptr, bytes ? Element::Int32 : Element::Float, usualRows, b.columns,
                   b.columns};
    const Layout any({b.rows, b.columns}, typeOf(b.type), dnnl::memory::format_tag::any);

    auto memory = std::make_shared<Memory>();
    memory->layout = plan(a, any, c).weights_desc();
    const auto size = static_cast<std::int64_t>(memory->layout.get_size());
    memory->view = {memory->buffer.shape(Element::UInt8, 1, size).data, b.type, b.rows, b.columns};
    dnnl::memory from(layoutOf(b), engine(), b.data);
    dnnl::memory to(memory->layout, engine(), memory->view.data);
    dnnl::reorder(from, to).execute(workshop().stream, from, to);
    workshop().stream.wait();
    m_memory = std::move(memory);
}

void PackedMatrix::multiply(const Matrix& a, const Matrix& c) const
{
    run(a, m_memory->view, &m_memory->layout, c);
}

std::set<std::string> productKernels()
{
    std::set<std::string> names;
    for (const auto& [key, product] : workshop().products)
        names.insert(product.kernel);
    return names;
}

} // namespace traitmark
