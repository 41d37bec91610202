/* Input through the display server. A device does only what a real one could: a finger that is down
 * does not come down again. */
#include "monkey.h"

#include "screen.h"
#include "touch.h"

#include <linux/input-event-codes.h>

#define FINGERS 3
#define OUTSIDE 700, 550

static struct
{
  int x, y;
  gboolean down;
} mouse, fingers[FINGERS], pinch, control;

static const struct
{
  guint keyval;
  int code;
} keys[] = {
  { GDK_KEY_Left, KEY_LEFT },
  { GDK_KEY_Right, KEY_RIGHT },
  { GDK_KEY_Up, KEY_UP },
  { GDK_KEY_Down, KEY_DOWN },
  { GDK_KEY_Page_Up, KEY_PAGEUP },
  { GDK_KEY_Page_Down, KEY_PAGEDOWN },
  { GDK_KEY_Home, KEY_HOME },
  { GDK_KEY_End, KEY_END },
  { GDK_KEY_Tab, KEY_TAB },
  { GDK_KEY_Return, KEY_ENTER },
  { GDK_KEY_space, KEY_SPACE },
  { GDK_KEY_Escape, KEY_ESC },
  { GDK_KEY_equal, KEY_EQUAL },
  { GDK_KEY_minus, KEY_MINUS },
  { GDK_KEY_0, KEY_0 },
  { GDK_KEY_F5, KEY_F5 },
};

static guint
now (void)
{
  return touch_time (roll (4) == 0 ? 0 : roll (30));
}

/* Often to a margin or a corner, and otherwise a step or a leap. */
static int
wander (int from, int length)
{
  int kind = roll (8), to = kind == 0   ? roll (length)
                            : kind == 1 ? roll (2) * (length - 12) + roll (12)
                                        : from + roll (101) - 50;

  return CLAMP (to, 0, length + 30);
}

static void
move_mouse (int x, int y)
{
  mouse.x = x;
  mouse.y = y;
  if (monkey.wayland)
    touch_post ("move %u %d %d", now (), x, y);
  else
    mouse_warp (x, y);
}

static void
toggle_button (void)
{
  mouse.down = !mouse.down;
  if (monkey.wayland)
    touch_post ("button %u %d", now (), mouse.down);
  else
    mouse_post_button (1, mouse.down);
}

static void
turn_wheel (void)
{
  guint button = 4 + roll (4);

  if (!monkey.wayland)
    {
      mouse_post_button (button, TRUE);
      mouse_post_button (button, FALSE);
    }
  else if (roll (3) == 0)
    touch_post ("wheel %u %d", now (), roll (2) * 2 - 1);
  else if (roll (5) == 0)
    touch_post ("stop %u", now ());
  else
    touch_post ("finger %u %d %d", now (), roll (81) - 40, roll (81) - 40);
}

static void
press_key (void)
{
  int key = roll (G_N_ELEMENTS (keys));

  if (monkey.wayland)
    touch_post ("key %u %d", now (), keys[key].code);
  else
    {
      keyboard_post (keys[key].keyval, TRUE);
      keyboard_post (keys[key].keyval, FALSE);
    }
}

static void
toggle_control (void)
{
  control.down = !control.down;
  if (monkey.wayland)
    touch_post ("modifiers %u %d", now (), control.down ? GDK_CONTROL_MASK : 0);
  else
    keyboard_post (GDK_KEY_Control_L, control.down);
}

static void
end_pinch (void)
{
  if (pinch.down)
    touch_post ("pinch-end %u %d", now (), roll (4) == 0);
  pinch.down = FALSE;
}

static void
pinch_touchpad (void)
{
  if (!pinch.down)
    touch_post ("pinch-begin %u", now ());
  pinch.down = TRUE;
  touch_post ("pinch %u %g %d %d", now (), between (0, 4), roll (81) - 40, roll (81) - 40);
  if (roll (2) == 0)
    end_pinch ();
}

static void
lift (int id)
{
  if (fingers[id].down)
    touch_post ("up %u %d", now (), id);
  fingers[id].down = FALSE;
}

static void
use_finger (void)
{
  int id = roll (4) == 0 ? roll (FINGERS) : 0;

  if (roll (25) == 0)
    {
      touch_post ("cancel %u", now ());
      for (id = 0; id < FINGERS; id++)
        fingers[id].down = FALSE;
    }
  else if (fingers[id].down && roll (id == 0 ? 6 : 2) == 0)
    lift (id);
  else
    {
      fingers[id].x = wander (fingers[id].x, MONKEY_WIDTH);
      fingers[id].y = wander (fingers[id].y, MONKEY_HEIGHT);
      touch_post ("%s %u %d %d %d", fingers[id].down ? "motion" : "down", now (), fingers[id].x,
                  fingers[id].y, id);
      fingers[id].down = TRUE;
    }
}

void
monkey_send_input (void)
{
  int kind = roll (monkey.wayland ? 22 : 13);

  monkey_log ("input %d", kind);
  if (kind < 7)
    move_mouse (wander (mouse.x, MONKEY_WIDTH), wander (mouse.y, MONKEY_HEIGHT));
  else if (kind < 9)
    toggle_button ();
  else if (kind < 11)
    turn_wheel ();
  else if (kind < 12)
    press_key ();
  else if (kind < 13)
    (control.down || roll (3) == 0 ? toggle_control : press_key) ();
  else if (kind < 14)
    pinch_touchpad ();
  else
    use_finger ();
}

void
monkey_end_input (void)
{
  for (int id = 0; id < FINGERS; id++)
    lift (id);
  end_pinch ();
  if (control.down)
    toggle_control ();
  if (monkey.wayland)
    touch_post ("stop %u", now ());
  if (mouse.down)
    toggle_button ();
  move_mouse (OUTSIDE);
}
