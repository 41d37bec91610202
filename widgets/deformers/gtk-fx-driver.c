/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-driver-private.h"

#include "common/gtk-fx-defer-private.h"

/* In seconds: the briefest tap is felt for this long. */
#define SHORTEST_POKE 0.1

/* In seconds. A sudden change of velocity is felt over about this long, and so alike at any rate. */
#define JOLT_TIME 0.08

/* The share of it that is felt. All of it would hold a wall at its limit for a whole glide. */
#define JOLT_GAIN 0.6

/* In px/s. */
#define LEAST_JOLT 5

gboolean
gtk_fx_driver_is_responsive (const GtkFxDriver *driver)
{
  return driver->deformer && !gtk_fx_driver_get_core (driver)->klass->scripted
         && gtk_fx_ticker_may_run (&driver->ticker);
}

gboolean
gtk_fx_driver_takes_drags (const GtkFxDriver *driver)
{
  return gtk_fx_driver_is_responsive (driver) && !gtk_fx_driver_get_core (driver)->klass->slips;
}

static void
update_stage (GtkFxDriver *driver)
{
  gtk_fx_stage_set_mode (driver->stage, driver->showing ? GTK_FX_STAGE_SHOWING
                                        : driver->near  ? GTK_FX_STAGE_READY
                                                        : GTK_FX_STAGE_IDLE);
}

static void
show (GtkFxDriver *driver)
{
  GtkWidget *widget = driver->ticker.widget;
  FxDeformer *core = gtk_fx_driver_get_core (driver);
  gboolean showing = core && gtk_widget_get_mapped (widget) && !core->klass->is_flat (core);
  gint64 start = g_get_monotonic_time ();

  if (!driver->stage)
    return;

  if (driver->showing || showing)
    gtk_widget_queue_allocate (widget);
  driver->showing = showing;
  update_stage (driver);
  gtk_fx_ticker_discount (&driver->ticker, g_get_monotonic_time () - start);
  if (driver->hooks->moved)
    driver->hooks->moved (widget);
}

static void
stop (GtkFxDriver *driver)
{
  gtk_fx_ticker_set_running (&driver->ticker, FALSE);
  driver->given = (FxStimulus){ 0 };
  driver->velocity = (FxVec){ 0 };
  driver->gripping = FALSE;
  driver->poke_time = 0;
}

/* With no motion, a pose or a load still shows. */
static void
jump_to_end (GtkFxDriver *driver)
{
  stop (driver);
  if (driver->deformer)
    fx_deformer_reset (gtk_fx_driver_get_core (driver));
  show (driver);
}

/* That of a deformer which is seen, but may not move; or NULL. */
static GtkFxDriver *
get_still_driver (GtkFxDeformer *deformer)
{
  GtkFxDriver *driver = gtk_fx_deformer_get_claim (deformer);

  return driver && gtk_widget_get_mapped (driver->ticker.widget)
                 && !gtk_fx_ticker_may_run (&driver->ticker)
             ? driver
             : NULL;
}

static void
jump_and_report (gpointer data)
{
  GtkFxDeformer *deformer = data;
  GtkFxDriver *driver = get_still_driver (deformer);

  if (driver)
    {
      jump_to_end (driver);
      gtk_fx_deformer_sample (deformer);
    }
  driver = get_still_driver (deformer);
  if (driver)
    show (driver);
  gtk_fx_deformer_report (deformer);
}

/* Neither layout nor unmapping is a time for the stage to appear, or for handlers to run. */
static void
queue_jump (GtkFxDriver *driver)
{
  if (driver->deformer)
    gtk_fx_defer (driver->deformer, jump_and_report);
}

static void
deformer_changed (GtkFxDriver *driver)
{
  if (gtk_fx_ticker_may_run (&driver->ticker))
    gtk_fx_ticker_set_running (&driver->ticker, driver->deformer != NULL);
  else if (gtk_widget_get_mapped (driver->ticker.widget))
    queue_jump (driver);
}

void
gtk_fx_driver_wake (GtkFxDriver *driver)
{
  if (gtk_fx_driver_is_responsive (driver))
    gtk_fx_ticker_set_running (&driver->ticker, TRUE);
}

static FxVec
feel_acceleration (GtkFxDriver *driver, double seconds)
{
  FxVec velocity = driver->hooks->get_velocity ? driver->hooks->get_velocity (driver->ticker.widget)
                                               : (FxVec){ 0 };
  FxVec change =
      fx_vec_scale (fx_vec_sub (velocity, driver->velocity), 1 - exp (-seconds / JOLT_TIME));

  driver->velocity = fx_vec_add (driver->velocity, change);
  if (fx_vec_length (velocity) == 0 && fx_vec_length (driver->velocity) < LEAST_JOLT)
    driver->velocity = (FxVec){ 0 };
  return seconds > 0 ? fx_vec_scale (change, JOLT_GAIN / seconds) : (FxVec){ 0 };
}

/* What the program has given the deformer is left alone until the widget has the same to give.
 * Returns whether anything has changed. */
static gboolean
hand_on_input (GtkFxDriver *driver, double seconds)
{
  FxStimulus *stimulus = &gtk_fx_driver_get_core (driver)->stimulus, before = *stimulus;
  FxStimulus now = { .dragging = driver->gripping || driver->poke_time > 0,
                     .grip = driver->grip,
                     .hand = driver->hand,
                     .acceleration = feel_acceleration (driver, seconds) };

  now.hovering = driver->hooks->find_pointer (driver->ticker.widget, &now.pointer);
  if (now.hovering || driver->given.hovering)
    stimulus->hovering = now.hovering;
  if (now.hovering)
    stimulus->pointer = now.pointer;
  if (now.dragging || driver->given.dragging)
    {
      stimulus->dragging = now.dragging;
      stimulus->grip = now.grip;
      stimulus->hand = now.hand;
    }
  stimulus->acceleration = fx_vec_add (stimulus->acceleration, now.acceleration);
  driver->poke_time = MAX (0, driver->poke_time - seconds);
  driver->given = now;
  return !fx_stimulus_touches_alike (&before, stimulus) || fx_vec_length (now.acceleration) > 0;
}

/* Handlers may do anything, and so may a class of the application's. */
void
gtk_fx_driver_step (GtkFxDriver *driver, double seconds)
{
  g_autoptr (GtkWidget) widget = g_object_ref (driver->ticker.widget);
  g_autoptr (GtkFxDeformer) deformer = g_object_ref (driver->deformer);

  if (gtk_fx_driver_is_responsive (driver) && hand_on_input (driver, seconds))
    gtk_fx_deformer_changed (deformer);
  if (driver->deformer != deformer || !gtk_widget_get_mapped (widget))
    return;

  gboolean moving = gtk_fx_deformer_step (deformer, seconds);

  gtk_fx_deformer_sample (deformer);
  if (driver->deformer != deformer || !gtk_fx_ticker_may_run (&driver->ticker))
    return;

  gtk_fx_ticker_set_running (&driver->ticker, moving || driver->given.dragging != driver->gripping
                                                  || driver->poke_time > 0
                                                  || fx_vec_length (driver->velocity) > 0);
  show (driver);
  gtk_fx_deformer_report (deformer);
}

static void
settings_changed (GtkFxDriver *driver)
{
  if (!gtk_fx_ticker_may_run (&driver->ticker))
    jump_to_end (driver);
  deformer_changed (driver);
}

static void
release_settings (GtkFxDriver *driver)
{
  if (driver->settings)
    g_signal_handlers_disconnect_by_func (driver->settings, settings_changed, driver);
  g_clear_object (&driver->settings);
}

void
gtk_fx_driver_set_mapped (GtkFxDriver *driver, gboolean mapped)
{
  release_settings (driver);
  if (mapped)
    {
      driver->settings = g_object_ref (gtk_widget_get_settings (driver->ticker.widget));
      g_signal_connect_swapped (driver->settings, "notify", G_CALLBACK (settings_changed), driver);
      deformer_changed (driver);
      return;
    }

  driver->near = FALSE;
  jump_to_end (driver);
  queue_jump (driver);
}

gboolean
gtk_fx_driver_set_deformer (GtkFxDriver *driver, GtkFxDeformer *deformer)
{
  if (!driver->stage || driver->deformer == deformer
      || (deformer && !gtk_fx_deformer_claim (deformer, driver->ticker.widget, driver)))
    return FALSE;

  /* The last reference to it may run the program's code. */
  g_autoptr (GtkFxDeformer) old = g_steal_pointer (&driver->deformer);

  stop (driver);
  if (old)
    {
      g_signal_handlers_disconnect_by_func (old, deformer_changed, driver);
      gtk_fx_deformer_unclaim (old);
    }
  show (driver);

  if (deformer)
    {
      driver->deformer = g_object_ref (deformer);
      g_signal_connect_swapped (deformer, "changed", G_CALLBACK (deformer_changed), driver);
    }
  gtk_widget_queue_allocate (driver->ticker.widget);
  deformer_changed (driver);
  return TRUE;
}

void
gtk_fx_driver_set_shape (GtkFxDriver *driver, FxVec size, const FxMesh *mesh)
{
  if (driver->deformer && fx_deformer_set_shape (gtk_fx_driver_get_core (driver), size, mesh))
    deformer_changed (driver);
}

void
gtk_fx_driver_set_near (GtkFxDriver *driver, gboolean near)
{
  driver->near = near && gtk_fx_driver_is_responsive (driver);
  if (driver->stage)
    update_stage (driver);
}

void
gtk_fx_driver_grip (GtkFxDriver *driver, FxVec grip, FxVec hand)
{
  if (!gtk_fx_driver_takes_drags (driver))
    return;

  if (!driver->gripping)
    driver->poke_time = SHORTEST_POKE;
  driver->gripping = TRUE;
  driver->grip = grip;
  driver->hand = hand;
  gtk_fx_driver_wake (driver);
}

void
gtk_fx_driver_let_go (GtkFxDriver *driver)
{
  if (driver->gripping)
    gtk_fx_driver_wake (driver);
  driver->gripping = FALSE;
}

void
gtk_fx_driver_init (GtkFxDriver *driver,
                    GtkWidget *widget,
                    GtkFxStage *stage,
                    GtkFxStepFunc step,
                    const GtkFxDriverHooks *hooks)
{
  *driver = (GtkFxDriver){ { widget, step }, hooks, stage };
}

void
gtk_fx_driver_clear (GtkFxDriver *driver)
{
  gtk_fx_driver_set_deformer (driver, NULL);
  release_settings (driver);
  driver->stage = NULL;
}
