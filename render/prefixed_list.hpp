#pragma once

#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "gpu/buffer.hpp"

namespace shamble::render {

/// A list on the GPU whose start, the level's part, is uploaded once, and whose end changes every frame.
template <typename T>
class PrefixedList {
public:
    explicit PrefixedList(std::string_view label) : label_(label) {}

    void set_prefix(std::vector<T> prefix) {
        prefix_ = std::move(prefix);
        buffer_ = {};
    }

    void set_rest(std::span<const T> rest) {
        size_ = prefix_.size() + rest.size();
        if (size_ >= buffer_.size()) {
            constexpr std::size_t spare = 256;
            buffer_ = gpu::Buffer<T>(label_, size_ + spare);
            buffer_.write(prefix_);
        }
        buffer_.write(rest, prefix_.size());
    }

    // These are as of the last set_rest.
    const gpu::Buffer<T>& buffer() const { return buffer_; }
    std::uint32_t size() const { return static_cast<std::uint32_t>(size_); }

private:
    std::string_view label_;
    std::vector<T> prefix_;
    gpu::Buffer<T> buffer_;
    std::size_t size_ = 0;
};

}  // namespace shamble::render
