#include "interpreter/app/disk/folder_disk.h"

#include <unistd.h>

#include <cerrno>
#include <mutex>
#include <utility>

#include "interpreter/app/media/output_file.h"
#include "runtime/os/dos/cassette_device.h"

namespace atari::app {
namespace {

namespace fs = std::filesystem;
using Kind = HostChange::Kind;

bool means_full(std::error_code error) {
  return error == std::errc::no_space_on_device || error == std::errc::file_too_large ||
         error.value() == EDQUOT;
}

constexpr std::string_view conflict_loss =
    "was also written by another run or channel, and is now overwritten";

}  // namespace

std::optional<FolderDisk::HostFile> FolderDisk::find(const FileName& name) {
  const std::optional<std::string> host = index_.host_name(name);
  const std::optional<FileState> state = host ? state_of(folder() / *host) : std::nullopt;
  return state ? std::optional(HostFile{*host, *state}) : std::nullopt;
}

std::optional<DirectoryEntry> FolderDisk::entry(const FileName& name) {
  const std::optional<HostFile> file = find(name);
  if (!file) return std::nullopt;
  const auto& [host, state] = *file;
  seen_.try_emplace(host, state);
  return DirectoryEntry{name, sectors_for(state.size), !state.is_writable, state.size};
}

FileContents FolderDisk::read(const FileName& name) {
  const std::optional<std::string> host = index_.host_name(name);
  if (!host) return {.error = Error::no_such_file};
  look_at(*host);
  FileContents contents;
  if (const std::error_code error = read_regular_file(folder() / *host, max_file_size, contents.bytes)) {
    return {.error = Error::device_failed, .fault = "cannot read D:" + name.text() + ": " + error.message()};
  }
  return contents;
}

bool FolderDisk::look_at(const std::string& host) {
  const std::optional<FileState> state = state_of(folder() / host);
  const auto last = seen_.extract(host);
  if (state) seen_.emplace(host, *state);
  if (!state || (last && last.mapped().has_content_of(*state))) return false;
  backups_.note_foreign(host);
  made_.erase(host);
  return true;
}

void FolderDisk::note_own_write(const std::string& host) {
  if (const std::optional<FileState> state = state_of(folder() / host)) seen_[host] = *state;
  hooks_.on_written(folder() / host);
}

bool FolderDisk::is_in_conflict(const FileName& name, const std::string& host) {
  const bool by_channel = std::exchange(conflict_, std::nullopt) == name;
  if (by_channel) backups_.keep_next(host);
  return look_at(host) || by_channel;
}

bool FolderDisk::is_reserved(const std::string& host) {
  for (const fs::path& output : hooks_.reserved) {
    if (resolved(output) != resolved(folder() / host)) continue;
    warn("the program may not change " + output.string() + ", which is an output of this run");
    return true;
  }
  return false;
}

Error FolderDisk::claim(const FileName& name, std::string& host) {
  if (!name.is_plain()) return Error::bad_file_name;
  if (const std::optional<std::string> existing = index_.host_name(name)) {
    host = *existing;
    return is_reserved(host) ? Error::device_failed : Error::none;
  }
  host = name.text();
  if (is_reserved(host)) return Error::device_failed;
  std::error_code ignored;
  if (fs::exists(fs::symlink_status(folder() / host, ignored))) {
    warn("cannot write D:" + host + ": a link, a folder or another file has that name");
    return Error::file_locked;
  }
  if (new_names_.size() >= max_new_names && !new_names_.contains(name)) {
    static_assert(max_new_names == 1024);
    warn("the directory is full: a run may bring 1,024 new names into " + folder().string());
    return Error::directory_full;
  }
  new_names_.insert(name);
  return Error::none;
}

// The user has named the folder, so it may be a link.
std::error_code FolderDisk::ensure_folder() const {
  std::error_code ignored;
  return fs::is_directory(folder(), ignored) ? std::error_code() : make_folder(folder());
}

std::error_code FolderDisk::swap_in(const std::string& host, std::string_view bytes) {
  std::error_code error = ensure_folder();
  if (error) return error;
  const fs::path temporary = unused_path(folder(), ".atari-basic-" + std::to_string(::getpid()));
  if (error = write_new_file(temporary, bytes); error) return error;

  std::error_code ignored;
  if (const fs::file_status old = fs::symlink_status(folder() / host, ignored); fs::exists(old)) {
    fs::permissions(temporary, old.permissions() & fs::perms::all, ignored);
  }
  error = backups_.preserve(host);
  if (!error) fs::rename(temporary, folder() / host, error);
  if (error) fs::remove(temporary, ignored);
  return error;
}

Error FolderDisk::replace(const FileName& name, const std::string& host, std::string_view bytes,
                          const std::string& loss) {
  const bool existed = state_of(folder() / host).has_value();
  if (const std::error_code error = swap_in(host, bytes)) return report("write", name, error);
  if (!existed) {
    made_.insert(host);
  } else if (loss.empty()) {
    note_change({Kind::replaced, host});
  } else {
    warn((folder() / host).lexically_normal().string() + ' ' + loss + "; that is kept in " +
         backups_.latest().lexically_normal().string());
  }
  backups_.note_written(host);
  index_.edit().add(name, host);
  note_own_write(host);
  return Error::none;
}

std::string FolderDisk::loss_in(const FileName& name, const std::string& host, std::string_view bytes) {
  if (is_in_conflict(name, host)) return std::string(conflict_loss);
  if (name == FileName::of(os::CassetteDevice::file_name)) {
    const std::string old = read_start(folder() / host, bytes.size() + 1);
    if (old.empty() || old == bytes) return "";
    backups_.keep_next(host);
    return "held an earlier tape";
  }
  return backups_.is_written(host) ? "" : text_lost(folder() / host, bytes);
}

Error FolderDisk::write(const FileName& name, std::string_view bytes) {
  const std::lock_guard guard(lock_);
  std::string host;
  if (const Error error = claim(name, host); error != Error::none) return error;
  return replace(name, host, bytes, loss_in(name, host, bytes));
}

// A file is changed in place if that loses nothing: when bytes are only added, or its old content is kept
// already.
Error FolderDisk::amend(const FileName& name, std::span<const FilePatch> patches) {
  const std::lock_guard guard(lock_);
  const std::optional<HostFile> file = find(name);
  if (!file) return Error::no_such_file;
  const auto& [host, state] = *file;
  if (is_reserved(host)) return Error::device_failed;
  const bool appends = patches.size() == 1 && patches.front().start == FilePatch::at_end;
  const bool overwrites_another = is_in_conflict(name, host) && !appends;
  if (state.has_other_links || overwrites_another || !(appends || backups_.is_written(host)))
    return amend_copy(name, host, patches, std::string(overwrites_another ? conflict_loss : ""));

  if (const std::error_code error = patch_file(folder() / host, patches)) return report("write", name, error);
  if (appends && appended_.insert(host).second)
    note_change({.kind = Kind::appended, .host_name = host, .old_size = state.size});
  note_own_write(host);
  return Error::none;
}

Error FolderDisk::amend_copy(const FileName& name, const std::string& host,
                             std::span<const FilePatch> patches, const std::string& loss) {
  std::string bytes;
  if (const std::error_code error = read_regular_file(folder() / host, max_file_size, bytes))
    return report("write", name, error);
  if (bytes.size() > room) {
    warn("cannot write D:" + name.text() + ": a copy that keeps the old file would pass --disk-limit");
    return Error::disk_full;
  }
  room -= bytes.size();
  for (const FilePatch& patch : patches) patch.apply_to(bytes);
  return replace(name, host, bytes, loss);
}

Error FolderDisk::remove(const FileName& name) {
  const std::lock_guard guard(lock_);
  const std::optional<std::string> host = index_.host_name(name);
  if (!host) return Error::no_such_file;
  look_at(*host);
  std::error_code error = backups_.preserve(*host);
  if (!error) fs::remove(folder() / *host, error);
  if (error) return report("delete", name, error);
  note_change({Kind::deleted, *host});
  made_.erase(*host);
  seen_.erase(*host);
  index_.edit().remove(name);
  return Error::none;
}

Error FolderDisk::rename(const FileName& from, const FileName& to) {
  const std::lock_guard guard(lock_);
  std::string new_host;
  if (const Error error = claim(to, new_host); error != Error::none) return error;
  const std::optional<std::string> old_host = index_.host_name(from);
  if (!old_host) return Error::no_such_file;
  if (from == to) return Error::none;

  look_at(*old_host);
  look_at(new_host);
  const bool overwrites = seen_.contains(new_host);
  std::error_code error = backups_.preserve(new_host);
  const bool is_linked = !error && !made_.contains(*old_host) && backups_.link(*old_host);
  if (!error) fs::rename(folder() / *old_host, folder() / new_host, error);
  if (error) return report("rename", from, error);

  if (overwrites) note_change({Kind::overwritten_by_rename, new_host});
  note_change({.kind = Kind::renamed, .host_name = *old_host, .new_name = new_host, .is_kept = is_linked});
  made_.erase(new_host);
  if (made_.erase(*old_host) > 0) made_.insert(new_host);
  seen_[new_host] = seen_[*old_host];
  seen_.erase(*old_host);
  backups_.note_renamed(*old_host, new_host);
  index_.edit().rename(from, to, new_host);
  hooks_.on_written(folder() / new_host);
  return Error::none;
}

Error FolderDisk::set_locked(const FileName& name, bool locked) {
  const std::optional<HostFile> file = find(name);
  if (!file) return Error::no_such_file;
  const auto& [host, state] = *file;
  if (state.is_writable != locked) return Error::none;
  std::error_code error;
  if (locked) {
    const fs::perms writing = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    fs::permissions(folder() / host, writing, fs::perm_options::remove, error);
  } else {
    fs::permissions(folder() / host, fs::perms::owner_write, fs::perm_options::add, error);
  }
  if (!error) note_change({locked ? Kind::locked : Kind::unlocked, host});
  return report(locked ? "lock" : "unlock", name, error);
}

void FolderDisk::set_aside(const FileName& name, std::string_view bytes) {
  if (!name.is_plain()) return;
  std::error_code error = ensure_folder();
  if (!error) error = backups_.store_unfinished(name.text(), bytes);
  if (error) write_failed = true;
  warn("D:" + name.text() + " was not written to its end, so the old file stays; " +
       (error ? "the new part is lost: " + error.message()
              : "the new part is in " + backups_.latest().string()));
}

// What a run does to its own files is its own business.
void FolderDisk::note_change(HostChange change) {
  if (!made_.contains(change.host_name)) changes_.push_back(std::move(change));
}

void FolderDisk::end_changes(std::string_view spelling) {
  const std::string line =
      report_of(std::exchange(changes_, {}), spelling, backups_.run_folder().lexically_normal());
  if (!line.empty()) warn(line);
}

Error FolderDisk::report(std::string_view action, const FileName& name, std::error_code error) {
  if (!error) return Error::none;
  warn("cannot " + std::string(action) + " D:" + name.text() + " in " + folder().string() + ": " +
       error.message());
  // Error 144 is what a drive answers when its disk is protected.
  return means_full(error) ? Error::disk_full : Error::device_failed;
}

}  // namespace atari::app
