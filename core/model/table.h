// The records of one kind, in the designer's order.
#pragma once

#include "core/base/id.h"
#include "core/model/value.h"

#include <ranges>
#include <unordered_map>

namespace emberforge {

struct Record {
    Id id;
    /// Only the fields that it sets itself. Read it through a RecordView.
    Value fields;
};

/// A value whose copies share their records.
class Table {
public:
    static constexpr std::size_t maxRecords = 100'000;

    std::size_t size() const { return records_->size(); }
    bool empty() const { return records_->empty(); }
    const Record& operator[](std::size_t index) const { return *(*records_)[index]; }
    auto records() const {
        return std::views::transform(*records_, [](const auto& record) -> const Record& { return *record; });
    }
    std::optional<std::size_t> indexOf(const Id& id) const;
    const Record* find(const Id& id) const;

    /// The id must be new.
    void insert(std::size_t index, Record record);
    void append(Record record) { insert(size(), std::move(record)); }
    void remove(std::size_t index);
    void rename(std::size_t index, const Id& id);
    Value& editFields(std::size_t index);

    /// Whether both hold the same ids in the same order.
    bool hasIdsOf(const Table& other) const { return index_ == other.index_ || *index_ == *other.index_; }
    friend bool operator==(const Table& a, const Table& b);

private:
    using Records = std::vector<std::shared_ptr<Record>>;
    using Index = std::unordered_map<Id, std::size_t>;

    void reindexFrom(std::size_t first);

    std::shared_ptr<Records> records_ = std::make_shared<Records>();
    std::shared_ptr<Index> index_ = std::make_shared<Index>();
};

} // namespace emberforge
