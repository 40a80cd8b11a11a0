// The Choice fields as enums. Each lists its values in the order of its field's choices.
#pragma once

#include <cstdint>

namespace emberforge {

enum class Blocks : std::uint8_t { Nobody, Enemies, Everyone };
enum class Danger : std::uint8_t { None, Unsafe, Deadly };
enum class Behaviour : std::uint8_t { Wander, Guard, Idle, Player };
enum class Trigger : std::uint8_t {
    Used,
    Always,
    Hitting,
    Hurt,
    Dying,
    Death,
    Turn,
    RoundEnd,
    Entering,
    Taken,
    Waking
};
enum class Aim : std::uint8_t { Self, Actor, Direction, Cell, Path };
enum class Area : std::uint8_t { One, Burst, Line, Map };
enum class Affects : std::uint8_t { Foes, Others, Everyone };
enum class Subject : std::uint8_t { Self, Target };
enum class Stat : std::uint8_t { Damage, DamageTaken, Hit, HitTaken, Delay };
enum class Activity : std::uint8_t { Walking, Attacking, Acting };
enum class Button : std::uint8_t { Attack, Special };
enum class Stick : std::uint8_t { Neutral, Side, Up, Down };

} // namespace emberforge
