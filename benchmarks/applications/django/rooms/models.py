from django.db import models

from .pricing import stay_price


class Room(models.Model):
    name = models.CharField(max_length=40)
    cents = models.PositiveIntegerField()

    def booked_nights(self) -> int:
        return sum(booking.nights for booking in Booking.objects.filter(room=self))


class Booking(models.Model):
    room = models.ForeignKey(Room, models.CASCADE)
    nights = models.PositiveIntegerField()

    def price(self) -> int:
        return stay_price(self.room.cents, self.nights)
