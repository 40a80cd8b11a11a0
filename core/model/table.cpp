#include "core/model/table.h"

#include "core/base/shared.h"

namespace emberforge {

std::optional<std::size_t> Table::indexOf(const Id& id) const {
    const auto found = index_->find(id);
    return found == index_->end() ? std::nullopt : std::optional(found->second);
}

const Record* Table::find(const Id& id) const {
    const std::optional<std::size_t> index = indexOf(id);
    return index ? &(*this)[*index] : nullptr;
}

void Table::insert(std::size_t index, Record record) {
    Records& records = unshared(records_);
    records.insert(records.begin() + static_cast<std::ptrdiff_t>(index), std::make_shared<Record>(std::move(record)));
    reindexFrom(index);
}

void Table::remove(std::size_t index) {
    unshared(index_).erase((*this)[index].id);
    Records& records = unshared(records_);
    records.erase(records.begin() + static_cast<std::ptrdiff_t>(index));
    reindexFrom(index);
}

void Table::rename(std::size_t index, const Id& id) {
    Record& record = unshared(unshared(records_)[index]);
    unshared(index_).erase(record.id);
    record.id = id;
    index_->emplace(id, index);
}

Value& Table::editFields(std::size_t index) {
    return unshared(unshared(records_)[index]).fields;
}

void Table::reindexFrom(std::size_t first) {
    Index& index = unshared(index_);
    for (std::size_t position = first; position < size(); ++position) {
        index[(*this)[position].id] = position;
    }
}

bool operator==(const Table& a, const Table& b) {
    return a.records_ == b.records_ || std::ranges::equal(*a.records_, *b.records_, [](const auto& x, const auto& y) {
               return x == y || (x->id == y->id && x->fields == y->fields);
           });
}

} // namespace emberforge
