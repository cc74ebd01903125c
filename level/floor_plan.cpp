// Plans are read with libpng, which, unlike stb_image, verifies checksums and holds one row at a time: a
// flipped bit that nobody would see in a texture is a hole in a wall here. Its simplified interface is no
// use, since 1.6.39 misreads interlaced 16-bit files through it.

#include "level/floor_plan.hpp"

#include <libexif/exif-data.h>
#include <png.h>

#include <algorithm>
#include <glm/gtc/type_precision.hpp>
#include <memory>
#include <new>
#include <span>

#include "core/error.hpp"
#include "level/level_defaults.hpp"

namespace shamble {
namespace {

bool is_dark(glm::ivec4 pixel) {
    const int luma = (299 * pixel.r + 587 * pixel.g + 114 * pixel.b + 500) / 1000;  // ITU-R BT.601
    return luma * pixel.a + 255 * (255 - pixel.a) < 128 * 255;
}

/// From 1, upright, to 8.
int orientation_in(std::span<const png_byte> chunk) {
    std::vector<png_byte> bytes{'E', 'x', 'i', 'f', 0, 0};  // libexif expects JPEG's header.
    std::ranges::copy(chunk, std::back_inserter(bytes));
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
        exif_data_new_from_data(bytes.data(), bytes.size()), &exif_data_unref);
    const ExifEntry* const entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    const int value = entry != nullptr && entry->size >= sizeof(ExifShort)
                          ? exif_get_short(entry->data, exif_data_get_byte_order(exif.get()))
                          : 1;
    return value >= 1 && value <= 8 ? value : 1;
}

/// As a viewer shows the picture.
Level turned_upright(Level stored, int orientation) {
    if (orientation == 1) {
        return stored;
    }
    const bool swaps = orientation >= 5;
    const bool mirrors_x = orientation == 2 || orientation == 3 || orientation == 5 || orientation == 8;
    const bool mirrors_y = orientation >= 3 && orientation <= 6;
    Level shown = stored;
    shown.cells = swaps ? glm::ivec2(stored.cells.y, stored.cells.x) : stored.cells;
    for (int row = 0; row < stored.cells.y; ++row) {
        for (int column = 0; column < stored.cells.x; ++column) {
            const glm::ivec2 cell = swaps ? glm::ivec2(row, column) : glm::ivec2(column, row);
            shown.walls[shown.index_of({mirrors_x ? shown.cells.x - 1 - cell.x : cell.x,
                                        mirrors_y ? shown.cells.y - 1 - cell.y : cell.y})] =
                stored.walls[stored.index_of({column, row})];
        }
    }
    return shown;
}

class PlanReader {
public:
    PlanReader(std::string_view bytes, std::string_view name) : rest_(bytes), name_(name) {}
    ~PlanReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PlanReader(const PlanReader&) = delete;
    PlanReader& operator=(const PlanReader&) = delete;

    Level read(float cell_size) {
        read_header();
        Level level = open_level({png_get_image_width(png_, info_), png_get_image_height(png_, info_)},
                                 cell_size, name_);
        const int passes = ask_for_rgba();
        std::vector<glm::u8vec4> pixels(level.cells.x);
        for (int pass = 0; pass < passes; ++pass) {
            for (int row = 0; row < level.cells.y; ++row) {
                png_read_row(png_, &pixels[0].r, nullptr);
                std::uint8_t* const walls = &level.walls[level.index_of({0, level.cells.y - 1 - row})];
                if (passes == 1) {
                    mark_walls(pixels, 0, 1, walls);
                } else if (PNG_ROW_IN_INTERLACE_PASS(row, pass) != 0) {
                    mark_walls(pixels, PNG_PASS_START_COL(pass), PNG_PASS_COL_OFFSET(pass), walls);
                }
            }
        }
        png_read_end(png_, info_);
        png_uint_32 exif_bytes = 0;
        png_bytep exif = nullptr;
        png_get_eXIf_1(png_, info_, &exif_bytes, &exif);
        return turned_upright(std::move(level), orientation_in({exif, exif_bytes}));
    }

private:
    void read_header() {
        png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, warn);
        info_ = png_create_info_struct(png_);
        if (info_ == nullptr) {
            throw std::bad_alloc();
        }
        png_set_read_fn(png_, this, take);
        // Text and colour profiles are of no use here, and may be compressed to any size.
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_AS_DEFAULT,
                                    reinterpret_cast<png_const_bytep>("eXIf"), 1);
        png_read_info(png_, info_);
    }

    /// Returns how many passes over the rows it takes.
    int ask_for_rgba() {
        png_set_expand(png_);
        png_set_scale_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, 0xFFFF, PNG_FILLER_AFTER);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        return passes;
    }

    static void mark_walls(const std::vector<glm::u8vec4>& pixels, int first, int step, std::uint8_t* walls) {
        for (std::size_t column = first; column < pixels.size(); column += step) {
            walls[column] = is_dark(pixels[column]) ? 1 : 0;
        }
    }

    /// All that libpng allocates hangs from png_, so an exception may pass through it as its longjmp would.
    [[noreturn]] static void fail(png_structp png, png_const_charp cause) {
        throw InputError("{}: the PNG is damaged: {}",
                         static_cast<PlanReader*>(png_get_error_ptr(png))->name_, cause);
    }

    /// Newer versions of libpng only warn of what older ones refuse. Other warnings don't bear on the pixels.
    static void warn(png_structp png, png_const_charp cause) {
        if (std::string_view(cause) == "IEND: CRC error") {
            fail(png, cause);
        }
    }

    static void take(png_structp png, png_bytep into, std::size_t count) {
        std::string_view& rest = static_cast<PlanReader*>(png_get_io_ptr(png))->rest_;
        if (count > rest.size()) {
            fail(png, "it is cut off");
        }
        rest.remove_prefix(rest.copy(reinterpret_cast<char*>(into), count));
    }

    std::string_view rest_;
    std::string_view name_;
    png_structp png_ = nullptr;
    png_infop info_ = nullptr;
};

}  // namespace

Level decode_floor_plan(std::string_view bytes, std::string_view name, float cell_size) {
    Level level = PlanReader(bytes, name).read(cell_size);
    invent_wall_heights(level);
    place_player_and_spawns(level, std::nullopt, name);
    return level;
}

}  // namespace shamble
